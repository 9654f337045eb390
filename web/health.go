package web

import "net/http"

func showHealth(req *request) error {
	req.send(http.StatusOK, "text/plain; charset=utf-8", "no-store", []byte("ok\n"))
	return nil
}
