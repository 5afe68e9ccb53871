# yaml-language-server: $schema=../node_modules/app-builder-lib/scheme.json
# The project has no domain of its own. These three use reserved example ones, because macOS
# needs an identifier and a deb needs a maintainer and a homepage.
appId: org.example.candybar
extraMetadata:
  author: { name: Candybar contributors, email: candybar@example.org }
  homepage: https://candybar.example.org
  desktopName: candybar.desktop

directories:
  output: release
  buildResources: build
# By default the Intel dmg does not name its processor, and the Windows installer has spaces.
artifactName: ${productName}-${version}-${os}-${arch}.${ext}

# Every package is bundled into dist/, and the command is of no use inside the app.
files:
  - dist/main
  - dist/preload
  - dist/web
  # Only a browser installs the page.
  - '!dist/web/{icon.png,manifest.webmanifest,service-worker.js}'
  - LICENSE
# `electronLanguages` is left unset: Chromium's own words, and macOS's dialogs, need their locales.
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true

# Each system lists Candybar under Open With, and leaves .jar with Java. A `fileAssociations` here
# or under `win` would take it for good, so Windows gets its own from installer.nsh.
nsis:
  include: build/installer.nsh

win:
  target: nsis
  # Skips signing, but still puts the icon and version into the executable.
  signExecutable: false

mac:
  target: { target: dmg, arch: [arm64, x64] }
  category: public.app-category.games
  # Signed ad hoc: Apple Silicon calls an unsigned app damaged, and the hardened runtime would
  # refuse to load Electron's framework under such a signature.
  identity: '-'
  hardenedRuntime: false
  fileAssociations:
    - { ext: jar, name: Java archive, role: Viewer, rank: Alternate }
    - { ext: jad, name: Java game descriptor, role: Viewer, rank: Alternate }

linux:
  target: [deb, AppImage]
  category: Game
  # The PNG would go in hicolor/1024x1024, where no desktop looks. This goes in hicolor/scalable.
  icon: icon.svg
  syncDesktopName: true
  desktop:
    entry:
      Comment[es]: Un teléfono de 2004 en tu escritorio, con sus juegos
      Comment[ru]: Телефон 2004 года с играми на вашем рабочем столе
      Comment[zh_CN]: 桌面上的一部 2004 年手机，自带游戏
  mimeTypes:
    - application/java-archive
    - application/x-java-archive
    - text/vnd.sun.j2me.app-descriptor

deb:
  packageCategory: games

appImage:
  # The default is --no-sandbox. The launcher adds that by itself where it has to.
  executableArgs: []
