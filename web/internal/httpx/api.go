package httpx

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/words"
)

// isOpenAPI is true of the routes that any site may call. They act on nothing but what a request brings.
func isOpenAPI(r *http.Request) bool {
	path := chi.RouteContext(r.Context()).RoutePath
	return path == "/api/v1" || strings.HasPrefix(path, "/api/v1/")
}

func allowOtherSites(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isOpenAPI(r) {
			next.ServeHTTP(w, r)
			return
		}
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Access-Control-Expose-Headers", "Retry-After")
		if r.Method != http.MethodOptions || r.Header.Get("Access-Control-Request-Method") == "" {
			next.ServeHTTP(w, r)
			return
		}
		header.Set("Access-Control-Allow-Methods", "GET, HEAD, POST")
		header.Set("Access-Control-Allow-Headers", "Content-Type, *")
		header.Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	})
}

// KnownFields are the names that a JSON route reads.
type KnownFields struct {
	Query, Body []string
	// InArrays has, for each member of the body that is an array of objects, the members of those.
	InArrays map[string][]string
}

// NameIgnoredFields makes each of these routes list any other field that it was sent, as "ignored" in its answer.
func (r *Router) NameIgnoredFields(byPattern map[string]KnownFields) {
	r.server.knownFields = byPattern
}

func (r *Request) withIgnored(answer any) (any, error) {
	const mostNamed = 100
	known, isDescribed := r.services.knownFields[r.route().RoutePattern()]
	if !isDescribed {
		return answer, nil
	}
	ignored := known.unknownIn(r.Query, r.members)
	if len(ignored) == 0 {
		return answer, nil
	}
	packed, err := json.Marshal(answer)
	if err != nil {
		return nil, err
	}
	var members map[string]json.RawMessage
	if err := json.Unmarshal(packed, &members); err != nil {
		return nil, err
	}
	members["ignored"], err = json.Marshal(ignored[:min(len(ignored), mostNamed)])
	return members, err
}

func (known KnownFields) unknownIn(query, body Fields) []string {
	names := append(query.besides(known.Query), body.besides(known.Body)...)
	for array, members := range known.InArrays {
		// The route has refused what it could not read.
		var objects []json.RawMessage
		_ = json.Unmarshal([]byte(body.Raw(array)), &objects)
		for _, object := range objects {
			fields, _ := ParseJSON(object)
			for _, name := range fields.besides(members) {
				names = append(names, array+"."+name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (f Fields) besides(known []string) (names []string) {
	for name := range f {
		if !slices.Contains(known, name) {
			names = append(names, words.Excerpt(name))
		}
	}
	return names
}
