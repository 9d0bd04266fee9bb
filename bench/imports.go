// Prints each import of the files that are named after "--", by Go's own parser.
package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"log"
	"os"
	"strconv"
)

func main() {
	for _, path := range os.Args[2:] {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			log.Print(err)
			continue
		}
		for _, spec := range file.Imports {
			name, _ := strconv.Unquote(spec.Path.Value)
			fmt.Printf("%s\t%s\n", path, name)
		}
	}
}
