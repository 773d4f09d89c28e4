# shellcheck shell=bash
# Shared by the scripts, which run from the project's root.

# What it takes to build the application and open its window.
BUILD_PACKAGES=(pkgconf gettext libgtk-4-dev libadwaita-1-dev libcairo2-dev libglib2.0-dev-bin
  libsqlite3-dev libarchive-dev libexpat1-dev libicu-dev python3-markdown
  adwaita-icon-theme librsvg2-common fonts-cantarell tzdata)
# What it takes to drive that window from outside.
# shellcheck disable=SC2034  # The scripts that source this file use it.
DESKTOP_PACKAGES=(xvfb openbox xdotool xclip xsettingsd gsettings-desktop-schemas gir1.2-gtk-4.0 imagemagick dbus-daemon at-spi2-core python3 python3-gi python3-pil)
# What it takes to install it with Meson and as a Flatpak, and to check the two.
# shellcheck disable=SC2034
PACKAGING_PACKAGES=(git meson ninja-build gtk-update-icon-cache appstream desktop-file-utils mandoc
  bash-completion flatpak flatpak-builder xdg-desktop-portal fuse3)
# Debian's own Python, which is the one that sees Debian's modules.
export PYTHON=/usr/bin/python3

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

need_swift() {
  command -v swift >/dev/null ||
    fail "Swift is not installed, or not on the PATH." \
      "Install Swift 6.2 or later, as https://www.swift.org/install/linux describes, and run this again."
}

# Installs those of the Debian packages that are missing.
need_packages() {
  local missing=() package sudo=()
  command -v apt-get >/dev/null ||
    fail "This system has no apt. Install what it has in place of these Debian packages:" "  $*"
  for package in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID)); then
    command -v sudo >/dev/null || fail "As root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Swift and the libraries. Without apt it goes on if they are there, and else says what to install.
need_build_tools() {
  need_swift
  if command -v apt-get >/dev/null; then
    need_packages "${BUILD_PACKAGES[@]}"
  elif ! pkg-config --exists 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2' sqlite3 libarchive expat icu-i18n 2>/dev/null ||
    ! command -v msgfmt >/dev/null || ! "$PYTHON" -c 'import markdown' 2>/dev/null; then
    fail "This system has no apt. Install pkg-config, gettext, Python-Markdown and the development files of" \
      "GTK 4.8 or later, libadwaita 1.2 or later, Cairo, SQLite, libarchive, expat and ICU, and run this again." \
      "  Fedora: dnf install gettext python3-markdown gtk4-devel libadwaita-devel sqlite-devel libarchive-devel expat-devel libicu-devel" \
      "  Arch:   pacman -S pkgconf gettext python-markdown glib2-devel gtk4 libadwaita sqlite libarchive expat icu"
  fi
}

# Runs `swift` without its harmless complaint about flags in the libraries' pkg-config files.
quiet_swift() {
  swift "$@" 2>&1 | sed -u '/prohibited flag(s)/d'
}

NEWEST_GTK=$PWD/.build/newest-gtk

# Installs conda-forge's GTK in $NEWEST_GTK, and builds the products against it in $NEWEST_GTK-build.
build_with_newest_gtk() {
  local prefix=$NEWEST_GTK debian_libraries product
  # Asked before conda-forge's pkg-config is on the PATH. libarchive stays Debian's.
  debian_libraries=$(pkg-config --variable pc_path pkg-config)
  [[ -e $prefix/lib/libadwaita-1.so ]] ||
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
      'gtk4>=4.20' 'libadwaita>=1.8' glib pkg-config expat icu zlib
  "$prefix/bin/glib-compile-schemas" "$prefix/share/glib-2.0/schemas"
  for product in "$@"; do
    PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/share/pkgconfig:$debian_libraries \
      quiet_swift build -Xswiftc -warnings-as-errors --scratch-path "$prefix-build" \
      --disable-index-store --product "$product"
  done
}
