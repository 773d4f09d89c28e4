# Compiles and installs the catalogue of each language in LINGUAS.
i18n.gettext(meson.project_name())
