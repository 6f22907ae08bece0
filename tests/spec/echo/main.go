// For each line "Schema {json}": reads the JSON with the generated type, and prints it again.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"reflect"
	"strings"

	db "examples/duelbook"
)

// answerTypes has what any call of the client gives, by its name.
func answerTypes() map[string]reflect.Type {
	types := map[string]reflect.Type{"Problem": reflect.TypeOf(db.Problem{})}
	for _, service := range reflect.VisibleFields(reflect.TypeOf(db.APIClient{})) {
		for index := 0; index < service.Type.NumMethod(); index++ {
			call := service.Type.Method(index)
			if strings.HasSuffix(call.Name, "Execute") && call.Type.Out(0).Kind() == reflect.Pointer {
				answer := call.Type.Out(0).Elem()
				types[answer.Name()] = answer
			}
		}
	}
	return types
}

func main() {
	types, input := answerTypes(), bufio.NewScanner(os.Stdin)
	input.Buffer(nil, 1<<24)
	for input.Scan() {
		schema, text, _ := strings.Cut(input.Text(), " ")
		value := reflect.New(types[schema]).Interface()
		if err := json.Unmarshal([]byte(text), value); err != nil {
			log.Fatal(schema, ": ", err)
		}
		written, err := json.Marshal(value)
		if err != nil {
			log.Fatal(schema, ": ", err)
		}
		fmt.Println(string(written))
	}
}
