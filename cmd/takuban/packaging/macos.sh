#!/bin/sh
# Builds Takuban.app in a folder, on a Mac: macos.sh VERSION TAGS FOLDER
# This recipe is untried: it has never been run on a Mac.
set -eu
version=$1
contents=$3/Takuban.app/Contents
mkdir -p "$contents/MacOS" "$contents/Resources"
go build -trimpath -tags "$2" -ldflags '-s -w' -o "$contents/MacOS/takuban" ./cmd/takuban
sips -z 256 256 -s format icns gui/icon.png --out "$contents/Resources/takuban.icns"
cp cmd/takuban/internal/cli/licences.txt "$3/LICENCES.txt"
cat >"$contents/Info.plist" <<PLIST
<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>CFBundleName</key><string>Takuban</string>
  <key>CFBundleIdentifier</key><string>io.github.takuban</string>
  <key>CFBundleExecutable</key><string>takuban</string>
  <key>CFBundleIconFile</key><string>takuban.icns</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>CFBundleShortVersionString</key><string>$version</string>
  <key>CFBundleLocalizations</key><array><string>en</string><string>ja</string></array>
  <key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
PLIST
codesign --force --sign - "$3/Takuban.app"
