// Package imetest types into the real program through fcitx5 and Mozc, on an X
// server of its own. `make test-ime` installs them and runs it.
package imetest
