package jsonmerge

import "testing"

func TestBothSidesChangesAreKept(t *testing.T) {
	cases := map[string]struct{ base, theirs, ours, want string }{
		"different fields":       {`{"a":1,"b":1}`, `{"a":2,"b":1}`, `{"a":1,"b":3}`, `{"a":2,"b":3}`},
		"one number":             {`{"a":5}`, `{"a":3}`, `{"a":9}`, `{"a":7}`},
		"a number that was zero": {`{}`, `{"a":3}`, `{"a":4}`, `{"a":7}`},
		"one text":               {`{"a":"x"}`, `{"a":"y"}`, `{"a":"z"}`, `{"a":"z"}`},
		"a removed field":        {`{"a":true}`, `{}`, `{"a":true,"b":1}`, `{"b":1}`},
		"plain items":            {`[5]`, `[3]`, `[5,2]`, `[2,3]`},
		"alike items":            {`[]`, `[3]`, `[3,3]`, `[3,3,3]`},
		"an item that moved": {
			`[{"id":1,"n":1}]`,
			`[{"id":1,"n":2}]`,
			`[{"id":2},{"id":1,"n":1}]`,
			`[{"id":2},{"id":1,"n":2}]`,
		},
		"an item that we ended": {`[{"id":1,"n":1}]`, `[{"id":1,"n":2}]`, `[{"id":2}]`, `[{"id":2}]`},
		"an item that both add": {`[]`, `[{"id":1,"n":1}]`, `[{"id":1,"n":2}]`, `[{"id":1,"n":2}]`},
	}
	for name, c := range cases {
		got, err := Merge([]byte(c.base), []byte(c.theirs), []byte(c.ours), AddNumbers)
		if err != nil || string(got) != c.want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestOurNumberCanBeKept(t *testing.T) {
	got, err := Merge([]byte(`{"a":5,"b":1}`), []byte(`{"a":3,"b":2}`), []byte(`{"a":9,"b":1}`), KeepOurs)
	if err != nil || string(got) != `{"a":9,"b":2}` {
		t.Errorf("got %s, %v", got, err)
	}
}
