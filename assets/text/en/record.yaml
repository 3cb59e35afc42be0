# What is wrong with a record or the settings file. Each cause is placed in one of the `at` sentences.
at:
  file: "{file}: {cause}"
  line: "{file}, line {line}: {cause}"
  move: "{file}, move {move}: {cause} (line {line})"
disk:
  missing: there is no such file or folder
  folder: this is a folder, not a file
  no_folder: a file is in the way of a folder
  denied: permission is denied
  read_only: the disk is read-only
  full: the disk is full
  other: "the system reports “{detail}”"
too_large: the file is larger than the limit of 1 MiB
too_deep: "the nesting is deeper than the limit of {most} levels"
alias: "YAML aliases and anchors are not allowed; put text that starts with * or & in quotes"
tag: "YAML tags are not allowed; put text that starts with ! in quotes"
encoding: the encoding is neither UTF-8 nor UTF-16 with a BOM; save the file as UTF-8
control: "the text holds the control character {code}; remove it, or save the file as UTF-8"
tab: a tab is used for indentation; YAML needs spaces
syntax: "bad YAML syntax ({detail})"
empty: the file is empty
two_documents: a second YAML document starts here; a file holds only one
no_keys: "the file must consist of keys and values, such as “format: 1”"
odd_key: a key must be a single word
duplicate_key: "duplicate key “{key}”, first used on line {first}"
unknown_key: "unknown key “{key}” is ignored"
slip: "unknown key “{key}” is ignored; it should probably be “{likely}”"
option_slip: "{cause}; it should probably be “{likely}”"
more_warnings:
  one: 1 more warning is not shown
  other: "{count} more warnings are not shown"
missing: "“{key}” is missing"
missing_by_slip: "“{key}” is missing; “{typed}” is probably a slip for it"
loose_option: "“{key}” is a house rule, so it belongs under “options”"
indented_key: "“{key}” is indented, or inside brackets; it must start its line"
seal:
  broken: the seal of this unfinished game is damaged, so the game cannot be read. The file is kept as it is
  unreadable: "the sealed game cannot be read: {cause}"
  outside: "“{key}” cannot be set outside the seal; remove it, and the game opens as it was saved"
not_text: "“{key}” must be a single value"
not_list: "“{key}” must be a list: [a, b], or one “- item” on each line"
bad_length: "“{key}” must be a list of {length} values"
not_mapping: "“{key}” must hold keys and values, written as “key: value”"
bad_choice: "“{key}” is “{value}”, but its choices are {choices}"
bad_number: "“{key}” is “{value}”, but must be a whole number from {least} to {most}"
bad_flag: "“{key}” is “{value}”, but must be true or false"
bad_time: "“started” is “{value}”, but must be a time like 2026-05-17T19:30:00+09:00"
bad_format: "“format” is “{value}”, but must be {newest}"
newer: "format {format} is newer than this version reads (format {newest}); update Hot Seat"
impossible: "“{key}” is impossible under the rules"
move_not_text: a move must be plain words, with no colon or brackets
illegal: "“{move}” is illegal: {cause}"
illegal_unsaid: the rules do not allow this move
stray_talk: talk from after the last move is left out
stray_asides: "“asides” from after the last move are left out"
resigned_late: nobody can resign a game that is over
portrait_taken: "the portrait “{portrait}” is taken, so this player gets another"
# The same causes for the window, where nothing typed may be quoted.
discreet:
  syntax: bad YAML syntax; check the indents, colons, brackets and quotes here and just above
  duplicate_key: "duplicate key, first used on line {first}"
  unknown_key: an unknown key is ignored
  unknown_option: "unknown option; this game has {known}"
  bad_choice: "“{key}” must be one of {choices}"
  bad_number: "“{key}” must be a whole number from {least} to {most}"
  bad_flag: "“{key}” must be true or false"
  bad_time: "“started” must be a time like 2026-05-17T19:30:00+09:00"
  bad_format: "“format” must be {newest}"
  name:
    repeated: two players have the same name
# Set-up shows the first four by themselves.
name:
  empty: A name cannot be empty
  repeated: "The name “{name}” is repeated"
  too_long: "A name can have at most {most} characters"
  control: A name cannot hold control characters
  missing: "this player has no “name”; put a name that holds brackets or a colon in quotes"
  not_text: a name must be text; put one that holds brackets or a colon in quotes
