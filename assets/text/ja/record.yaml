at:
  file: "{file}：{cause}"
  line: "{file}の{line}行目：{cause}"
  move: "{file}の{move}手目（{line}行目）：{cause}"
disk:
  missing: ファイルまたはフォルダーが見つかりません
  folder: ファイルではなくフォルダーです
  no_folder: フォルダーと同じ名前のファイルがあります
  denied: アクセスが許可されていません
  read_only: ディスクが読み取り専用です
  full: ディスクに空きがありません
  other: "システムのエラーです（{detail}）"
too_large: ファイルが上限の1 MiBを超えています
too_deep: "入れ子が上限の{most}段を超えています"
alias: "YAMLのエイリアスとアンカーは使えません。* や & で始まる文字列は引用符で囲んでください"
tag: "YAMLのタグは使えません。! で始まる文字列は引用符で囲んでください"
encoding: 文字コードがUTF-8でもBOM付きUTF-16でもありません。UTF-8で保存し直してください
control: "制御文字 {code} が含まれています。取り除くか、UTF-8で保存し直してください"
tab: 字下げにタブが使われています。スペースに直してください
syntax: "YAMLの書き方に誤りがあります（{detail}）"
empty: ファイルが空です
two_documents: ここから2つ目のYAML文書が始まっています。1ファイルに書けるのは1つだけです
no_keys: "「format: 1」のように、キーと値の組で書いてください"
odd_key: キーは1語で書いてください
duplicate_key: "キー「{key}」が重複しています（{first}行目にもあります）"
unknown_key: "「{key}」は不明なキーなので無視します"
slip: "「{key}」は不明なキーなので無視します。「{likely}」の書き間違いかもしれません"
option_slip: "{cause}。「{likely}」の書き間違いかもしれません"
more_warnings:
  one: ほかにも警告が1件あります
  other: "ほかにも警告が{count}件あります"
missing: "「{key}」がありません"
missing_by_slip: "「{key}」がありません。「{typed}」と書き間違えているようです"
loose_option: "「{key}」はハウスルールです。「options」の中に書いてください"
indented_key: "「{key}」が字下げされているか、かっこの中にあります。行の先頭に書いてください"
seal:
  broken: 対局中のゲームの封印が壊れているため、読み込めません。ファイルはそのまま残してあります
  unreadable: "封印されたゲームを読み込めません。{cause}"
  outside: "「{key}」は封印の外には書けません。取り除くと、保存したときの状態で開けます"
not_text: "「{key}」には値を1つだけ書いてください"
not_list: "「{key}」はリストにしてください（[a, b] の形か、1行ごとに「- 項目」）"
bad_length: "「{key}」は値が{length}個のリストにしてください"
not_mapping: "「{key}」の中身は「キー: 値」の形で書いてください"
bad_choice: "「{key}」に「{value}」は使えません。選べるのは {choices} です"
bad_number: "「{key}」が「{value}」になっています。{least}〜{most}の整数にしてください"
bad_flag: "「{key}」が「{value}」になっています。true か false にしてください"
bad_time: "「started」が「{value}」になっています。2026-05-17T19:30:00+09:00 のような日時にしてください"
bad_format: "「format」が「{value}」になっています。{newest} にしてください"
newer: "形式{format}は新しすぎて読めません（対応は形式{newest}まで）。Hot Seatを更新してください"
impossible: "「{key}」がルール上ありえない内容です"
move_not_text: 手はコロンやかっこを使わずに書いてください
illegal: "「{move}」はルールに合いません。{cause}"
illegal_unsaid: この手はルールに合いません
stray_talk: 最後の手より後の発言は省きます
stray_asides: "最後の手より後の「asides」は省きます"
resigned_late: 終わったゲームでは投了できません
portrait_taken: "顔「{portrait}」はほかの人が使っているため、別の顔にします"
discreet:
  syntax: YAMLの書き方に誤りがあります。この行と直前の行の字下げ、コロン、かっこ、引用符を確かめてください
  duplicate_key: "キーが重複しています（{first}行目にもあります）"
  unknown_key: 不明なキーがあるので無視します
  unknown_option: "不明なオプションがあります。このゲームで使えるのは {known} です"
  bad_choice: "「{key}」は {choices} から選んでください"
  bad_number: "「{key}」は{least}〜{most}の整数にしてください"
  bad_flag: "「{key}」は true か false にしてください"
  bad_time: "「started」は 2026-05-17T19:30:00+09:00 のような日時にしてください"
  bad_format: "「format」は {newest} にしてください"
  name:
    repeated: 同じ名前のプレイヤーがいます
name:
  empty: 名前が入力されていません
  repeated: "「{name}」という名前が重複しています"
  too_long: "名前は{most}文字までです"
  control: 名前に制御文字は使えません
  missing: "このプレイヤーに「name」がありません。かっこやコロンを含む名前は引用符で囲んでください"
  not_text: 名前は文字列で書いてください。かっこやコロンを含む名前は引用符で囲みます
