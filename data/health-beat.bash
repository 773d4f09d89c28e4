# shellcheck shell=bash
# Bash completion for health-beat.

_health_beat() {
  # shellcheck disable=SC2034 # _init_completion sets "split" too.
  local cur prev words cword split
  _init_completion -s || return
  local command=${words[1]} choices subcommands="" options="" takes_files=""
  local settings="unit height goal goal-start goal-date trend calm sync-folder backup-folder
    reminder dose-reminder"
  local kinds="waist hips chest neck upper-arm thigh calf length muscle-mass bone-mass water
    skeletal-muscle visceral-fat pulse"
  local commands="add list edit delete undo redo measure event
    stats trend set get graph report import export
    backup restore snapshots recover sync conflicts person move scale"

  case $command in
    measure) subcommands="add list edit delete kinds define" ;;
    scale) subcommands="search add list remove listen waiting assign discard hours diagnose" ;;
    person) subcommands="add list rename edit remove restore erase" ;;
    event) subcommands="add list edit delete" ;;
  esac
  if [[ $subcommands ]] && ((cword > 2)); then command+=" ${words[2]}"; fi

  case $command in
    add) options="--at --note --body-fat --json" ;;
    edit) options="--weight --at --note --body-fat --json" ;;
    list) options="--from --to --search --json" ;;
    "measure add") options="--at --weigh-in --json" ;;
    "measure list" | "event list") options="--from --to --json" ;;
    "measure edit") options="--value --kind --at --json" ;;
    "measure kinds") options="--json" ;;
    "measure define") options="--unit --json" ;;
    "event add") options="--at --until --kind --amount --site --json" ;;
    "event edit") options="--label --at --until --kind --amount --site --json" ;;
    stats) options="--from --to --json" ;;
    trend) options="--method --horizon --json" ;;
    graph) options="--from --to --series --compare --size --scale" takes_files=yes ;;
    report) options="--from --to --name --no-body-fat --no-notes" takes_files=yes ;;
    import)
      options="--unit --date-order --weight-column --column --first-year --encoding --only --skip-unusual --dry-run --json" takes_files=yes
      ;;
    export) options="--format" takes_files=yes ;;
    restore) options="--missing-only --dry-run --yes --everyone" takes_files=yes ;;
    snapshots | recover) options="--json" ;;
    sync) options="--accept --accept-as --json" ;;
    conflicts) options="--use --number --json" ;;
    "scale search") options="--seconds --all --json" ;;
    "scale add") options="--display --user --code --born --sex --json" ;;
    "scale list" | "scale waiting") options="--json" ;;
    "scale listen") options="--seconds --json" ;;
    "scale assign") options="--at --json" ;;
    "scale discard") options="--all" ;;
    "scale diagnose") options="--seconds" ;;
    "person add") options="--kind --colour --sync --backup --json" ;;
    "person edit") options="--kind --colour --sync" ;;
    "person list") options="--removed --json" ;;
    "person remove" | "person erase") options="--yes" ;;
    backup) options="--everyone" takes_files=yes ;;
    --open) takes_files=yes ;;
  esac

  case $cword:$command:$prev:$cur in
    1:*:-*) choices="--add --open --demo --person --help --version" ;;
    1:* | 2:help:*) choices=$commands ;;
    *:"measure define":--unit:* | *:"measure edit":--kind:*) return ;;
    *:event\ *:--kind:*) choices="note dose phase" ;;
    *:person\ *:--kind:*) choices="adult child pet" ;;
    *:--colour:*) choices="blue orange green purple red teal yellow brown" ;;
    *:--sync:*) choices="on off" ;;
    *:--person:* | *:--accept-as:* | *:--backup:*) return ;;
    *:--unit:*) choices="kg lb st g" ;;
    *:--method:* | 3:set:trend:*) choices="adaptive classic" ;;
    3:set:goal-start:*) choices="suggested" ;;
    *:--display:* | 3:set:unit:*) choices="kg lb st" ;;
    *:--sex:*) choices="female male" ;;
    *:--born:* | *:--code:* | *:--seconds:* | *:--user:*) return ;;
    *:--date-order:*) choices="dmy mdy ymd" ;;
    *:--format:*) choices="csv json table openscale" ;;
    *:--series:* | *:--compare:*)
      choices="weight body-fat fat-mass lean-mass waist-to-height $kinds"
      ;;
    *:--at:* | *:--body-fat:* | *:--from:* | *:--horizon:* | *:--note:* | *:--scale:* | \
      *:--amount:* | *:--label:* | *:--site:* | *:--until:* | *:--value:* | *:--weigh-in:* | \
      *:--name:* | *:--number:* | *:--search:* | *:--use:* | \
      *:--size:* | *:--to:* | *:--weight:* | *:--weight-column:* | \
      *:--column:* | *:--first-year:* | *:--only:* | *:--encoding:*) return ;;
    *:*:*:-*) choices="$options --person --help" ;;
    3:"measure add":* | 3:"measure list":*) choices=$kinds ;;
    3:set:calm:*) choices="off trend-only direction-only" ;;
    2:set:* | 2:get:*) choices=$settings ;;
    3:set:sync-folder:* | 3:set:backup-folder:*)
      _filedir -d
      return
      ;;
    *)
      [[ ! $takes_files ]] || _filedir
      [[ $subcommands && $cword == 2 ]] || return
      choices=$subcommands
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
}

complete -F _health_beat health-beat
