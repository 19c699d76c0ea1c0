// Makes the calls of plan.json through the generated client, and prints each decoded reply.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"reflect"
	"strings"

	"example/client"
)

type stop struct {
	ID    string
	Query map[string]any
	Body  any
}

func check(subject string, err error) {
	if err != nil {
		log.Fatalf("%s: %v", subject, err)
	}
}

func methodOf(api reflect.Value, id string) reflect.Value {
	for index := range api.NumMethod() {
		if strings.EqualFold(api.Type().Method(index).Name, id) {
			return api.Method(index)
		}
	}
	log.Fatalf("the generated client has no method for %s", id)
	return reflect.Value{}
}

// argument fills a generated type from JSON, and fails on a field that the type lacks.
func argument(kind reflect.Type, call stop) reflect.Value {
	source := call.Body
	if strings.HasSuffix(kind.String(), "Params") {
		fields := map[string]any{}
		for name, value := range call.Query {
			fields[strings.ReplaceAll(name, "_", "")] = value
		}
		source = fields
	}
	text, err := json.Marshal(source)
	check(call.ID, err)
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.DisallowUnknownFields()
	value := reflect.New(kind)
	check(call.ID, decoder.Decode(value.Interface()))
	return value.Elem()
}

func main() {
	var plan struct {
		BaseURL, Token string
		Tour           []stop
	}
	text, err := os.ReadFile("plan.json")
	check("plan.json", err)
	check("plan.json", json.Unmarshal(text, &plan))

	auth := client.Auth{Bearer: func() string { return plan.Token }}
	api := reflect.ValueOf(client.New(client.Config{ServerURL: plan.BaseURL, Auth: auth}))
	replies := map[string]any{}
	for _, call := range plan.Tour {
		method := methodOf(api, call.ID)
		arguments := []reflect.Value{reflect.ValueOf(context.Background())}
		for index := 1; index < method.Type().NumIn(); index++ {
			arguments = append(arguments, argument(method.Type().In(index), call))
		}
		results := method.Call(arguments)
		failure, _ := results[1].Interface().(error)
		check(call.ID, failure)
		replies[call.ID] = results[0].Interface()
	}
	check("output", json.NewEncoder(os.Stdout).Encode(replies))
}
