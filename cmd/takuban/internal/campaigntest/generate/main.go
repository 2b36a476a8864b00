// Command generate writes the benchmarks' campaign files into the folder that
// it is given. `make bench` runs it first.
package main

import (
	"log"
	"os"
	"path/filepath"

	"takuban/cmd/takuban/internal/campaigntest"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	for _, size := range campaigntest.Sizes {
		path := filepath.Join(os.Args[1], size.FileName())
		if _, err := os.Stat(path); err == nil {
			log.Fatalf("%s exists already", path)
		}
		if err := campaigntest.Generate(path, size); err != nil {
			log.Fatal(err)
		}
	}
}
