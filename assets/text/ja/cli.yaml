about: "Hot Seat：1台のパソコンを囲んで遊ぶ、2つのブラフゲーム。"
commands: "コマンド（それぞれに --help があります）:"
home: HOTSEAT_HOME を設定すると、データフォルダーの場所を変えられます。
help: このヘルプを表示します
version: バージョンを表示します
file: 再開するゲームの記録（終了済みなら感想戦を開きます）
record: ゲームの記録
warning: "警告：{warning}"
sealed: "{file} は対局中のゲームのため封印されており、全員に見える内容しか表示できません。ゲームを中止すると開封されます（「対戦記録」の「感想戦」）。"
no_command: "「{word}」というコマンドはありません。使えるのは {commands} です"
bad_number: "「{value}」は使えません。{least}以上の整数にしてください"
not_written: "{file}に書き込めませんでした。{cause}"
no_output: "結果を出力できませんでした。{cause}"
phones:
  "on": スマホを有効にして起動し、参加用のアドレスを表示します
  bind: 待ち受けるIPv4アドレス（省略すると自動で選びます。0.0.0.0ですべて）
  port: 待ち受けるポート（省略すると8737。0で空いているポート）
  name: スマホからこのパソコンに接続するときのホスト名
  not_on: "--bind、--port、--name は --phones と一緒に指定してください"
  bad_address: "「{value}」は使えません。192.168.1.20のようなIPv4アドレスにしてください"
  bad_port: "「{value}」は使えません。0から65535までのポート番号にしてください"
  bad_name: "「{value}」は使えません。英数字、ドット、ハイフンからなる63文字以内のホスト名にしてください"
check:
  about: 記録を再生して、現在の局面を表示します。
  json: ファイルごとに1行のJSONを出力します（封印されていなければ、秘密の手も含みます）
  line: "{file}：{game}（{players}）、{moves}、{state}"
  moves:
    one: "{count}手"
    other: "{count}手"
  won: "{winner} の勝ちで終了（{reason}）"
  to_move: "次は{name}（席{seat}）の {kind}"
  abandoned: 途中で終了
describe:
  about: 局面の画面を、全員に見える範囲か、指定した席の視点で、文章にして表示します。
  seat: この席から見える内容を、秘密も含めて表示します
  lang: 表示する言語
  json: JSONオブジェクトを1つ出力します
review:
  about: 終わったゲームの一手一手を、その時点で知っていたことをもとに評価します。
  json: 1手ごとに1行のJSONを出力します
  unfinished: このゲームはまだ終わっていません。解析すると秘密が見えてしまうため、最後まで遊ぶか中止してから実行してください。
  move: "{number}手目 {move}（勝率{chance}%）"
  moments: 勝負の分かれ目：
  idea: コツ：{idea}
  fault: "{grade}（勝率−{loss}ポイント）。{why}"
  better: "より良い手：{move}"
  player: "{name}：{text}"
shot:
  about: 記録の最後の局面を、ウィンドウを開かずに画像にします。
  out: 書き出す画像
  seat: 全員で見る画面の代わりに、この席の秘密の画面を描きます
  size: 画像の大きさ（既定は 1920x1080）
  lang: 言語（既定は en）
  bad_size: "「{value}」は使えません。1280x720 のように、縦横とも{least}〜{most}で指定してください"
  bad_out: "「{value}」は使えません。.png で終わる名前にしてください"
  no_seat: "席{seat}はありません。このゲームの席は1〜{seats}です"
puzzle:
  about: 論理だけで裏切り者が分かるメーデーの局面を表示します。
  seed: "シードとレベルが同じなら同じ問題になります（既定：今日の問題）"
  level: "推理の深さ（既定：今日のレベル。--seed があれば3）"
  json: 記録、答え、証明を1つのJSONで表示します
  bad_level: "「{value}」は{least}から{most}までのレベルにしてください"
  answer: 答えと証明は --json を付けると表示されます。
arena:
  about: CPU同士を対戦させ、勝ち数を数えます。
  game: 対戦させるゲーム
  bots: Aが交渉人または正規クルー、Bが犯人または裏切り者を担当します
  games: 対戦する回数
  players: プレイ人数（既定はそのゲームの最少人数）
  seed: シードが同じなら同じ対戦になります（既定は 0）
  option: ハウスルール（tenth=food や arrows=2,3,2 など。複数指定できます）
  save: 各ゲームの記録をこのフォルダーに保存します
  json: 結果をJSONで出力します
  bad_bots: "「{value}」は使えません。hard,random のように、2つをカンマで区切ってください"
  no_bot: "「{bot}」というCPUはいません。選べるのは {bots} です"
  bad_option: "「{value}」は使えません。NAME=VALUE の形で書いてください"
  played:
    one: "{game}、{players}人、{count}戦、シード{seed}"
    other: "{game}、{players}人、{count}戦、シード{seed}"
  side: "{side}（{bot}）：{wins}勝、勝率{share}（95%信頼区間 {low}〜{high}）"
