package web_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/archdemon/archdemon/web"
)

func Example() {
	handler, err := web.New(web.Config{Secrets: []string{"a secret of at least 32 characters"}})
	if err != nil {
		log.Fatal(err)
	}
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequestWithContext(context.Background(), http.MethodGet, "/api/v1/names?count=2&seed=a", nil))
	fmt.Print(answer.Body)
	// Output:
	// {"set":"english","seed":"a","names":["Nancy Smith","Colin Chambers"]}
}
