datadir = get_option('datadir')
bindir = get_option('prefix') / get_option('bindir')

# The binary looks for its schema, catalogues and manual in ../share.
share = fs.parent(bindir) / 'share'
assert(
  get_option('prefix') / datadir == share and get_option('prefix') / get_option('localedir') == share / 'locale',
  'datadir must be the "share" folder beside bindir, and localedir must be "locale" within it.',
)

values = {
  'APPLICATION_ID': application_id,
  'APPLICATION_PATH': application_id.replace('.', '/'),
  # A prefix such as ~/.local is not always on the desktop's PATH.
  'PROGRAM': bindir in ['/app/bin', '/usr/bin'] ? 'health-beat' : f'"@bindir@/health-beat"',
  # The bus does not search the PATH.
  'SERVICE_PROGRAM': bindir in ['/app/bin', '/usr/bin'] ? bindir / 'health-beat' : f'"@bindir@/health-beat"',
  'VERSION': meson.project_version(),
}

foreach suffix, kind : {'desktop': ['desktop', 'applications'], 'metainfo.xml': ['xml', 'metainfo']}
  template = f'application.@suffix@.in'
  i18n.merge_file(
    input: configure_file(input: template, output: template, configuration: values),
    output: f'@application_id@.@suffix@',
    type: kind[0],
    po_dir: '../po',
    install: true,
    install_dir: datadir / kind[1],
  )
endforeach

configure_file(
  input: 'application.service.in',
  output: f'@application_id@.service',
  configuration: values,
  install_dir: datadir / 'dbus-1/services',
)

configure_file(
  input: 'schema.gschema.xml.in',
  output: f'@application_id@.gschema.xml',
  configuration: values,
  install_dir: datadir / 'glib-2.0/schemas',
)

install_data(
  'icons/application.svg',
  rename: f'@application_id@.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(
  'icons/application-symbolic.svg',
  rename: f'@application_id@-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

custom_target(
  'manual',
  output: 'manual.html',
  command: [find_program('../build-aux/make-manual.py'), meson.project_source_root() / 'docs', '@OUTPUT@'],
  # The program is built again whenever the manual's pages change.
  depends: program,
  install: true,
  install_dir: datadir / 'health-beat',
)

configure_file(
  input: 'health-beat.1.in',
  output: 'health-beat.1',
  configuration: values,
  install_dir: get_option('mandir') / 'man1',
)
install_data(
  'health-beat.bash',
  rename: 'health-beat',
  install_dir: datadir / 'bash-completion/completions',
)

# Meson leaves these out under DESTDIR, where they are the package manager's job.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
)
