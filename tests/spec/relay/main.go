// The Go client's relay: see story.py.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"reflect"
	"strings"

	db "examples/duelbook"
)

type call struct {
	Tag, Operation, Token string
	Path                  []json.RawMessage
	Parameters            map[string]map[string]json.RawMessage
	Body                  json.RawMessage
}

var api = db.NewAPIClient(&db.Configuration{
	Servers: db.ServerConfigurations{{URL: os.Getenv("DUELBOOK_URL")}},
})

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// plain is the same for the spec's dry_run and the client's DryRun.
func plain(name string) string {
	return strings.ToLower(strings.NewReplacer("-", "", "_", "").Replace(name))
}

// methods gives them by their plain names.
func methods(of reflect.Value) map[string]reflect.Value {
	found := map[string]reflect.Value{}
	for index := 0; index < of.NumMethod(); index++ {
		found[plain(of.Type().Method(index).Name)] = of.Method(index)
	}
	return found
}

func typed(kind reflect.Type, text json.RawMessage) reflect.Value {
	if kind == reflect.TypeOf(os.Stdin) {
		file, writer, err := os.Pipe()
		check(err)
		go func() {
			defer writer.Close()
			fmt.Fprint(writer, typed(reflect.TypeOf(""), text))
		}()
		return reflect.ValueOf(file)
	}
	value := reflect.New(kind)
	check(json.Unmarshal(text, value.Interface()))
	return value.Elem()
}

// request starts with the path's parameters, and has a setter for each of the others and the body.
func request(told call) reflect.Value {
	isService := func(name string) bool { return plain(name) == plain(told.Tag+"API") }
	start := methods(reflect.ValueOf(*api).FieldByNameFunc(isService))[plain(told.Operation)]
	ctx := context.WithValue(context.Background(), db.ContextAccessToken, told.Token)
	arguments := []reflect.Value{reflect.ValueOf(ctx)}
	for _, text := range told.Path {
		arguments = append(arguments, typed(start.Type().In(len(arguments)), text))
	}
	built := start.Call(arguments)[0]

	given := map[string]json.RawMessage{}
	for _, place := range told.Parameters {
		for name, text := range place {
			given[plain(name)] = text
		}
	}
	for name := range methods(built) {
		text, isParameter := given[name]
		if !isParameter {
			text = told.Body
		}
		if setter := methods(built)[name]; name != "execute" && string(text) != "null" {
			built = setter.Call([]reflect.Value{typed(setter.Type().In(0), text)})[0]
		}
	}
	return built
}

func answer(told call) map[string]any {
	results := request(told).MethodByName("Execute").Call(nil)
	response := results[len(results)-2].Interface().(*http.Response)
	err, _ := results[len(results)-1].Interface().(error)
	var body any
	var refusal *db.GenericOpenAPIError
	if errors.As(err, &refusal) && response.StatusCode >= 400 {
		body, err = refusal.Model(), nil
	} else if len(results) == 3 {
		body = results[0].Interface()
	}
	check(err)
	return map[string]any{"status": response.StatusCode, "body": body}
}

func main() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for input.More() {
		var told call
		check(input.Decode(&told))
		check(output.Encode(answer(told)))
	}
}
