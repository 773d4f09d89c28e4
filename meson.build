# SwiftPM compiles the program. Meson drives it, and installs it with the files a desktop needs.
project(
  'health-beat',
  version: files('VERSION'),
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

profile = get_option('profile')
application_id = fs.read('data/APPLICATION_ID').strip()
if profile == 'development'
  application_id += '.Devel'
endif

# SwiftPM finds these by itself, but would report a missing one as a missing header.
libraries = {
  'expat': [],
  'gtk4': '>= 4.8',
  'icu-i18n': [],
  'icu-uc': [],
  'libadwaita-1': '>= 1.2',
  'libarchive': [],
  'sqlite3': [],
}
foreach name, version : libraries
  dependency(name, version: version, method: 'pkg-config')
endforeach

program = custom_target(
  'health-beat',
  output: 'health-beat',
  depfile: 'health-beat.d',
  command: [
    find_program('build-aux/swift-build'),
    find_program('swift'),
    meson.project_source_root(),
    get_option('optimization') in ['0', 'g'] ? 'debug' : 'release',
    get_option('debug') ? 'symbols' : 'stripped',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
  env: {'HEALTH_BEAT_PROFILE': profile},
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)

subdir('po')
subdir('data')

summary({'Profile': profile, 'Application id': application_id, 'Prefix': get_option('prefix')})
