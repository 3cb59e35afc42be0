title: 棋譜解析
about: その時点で知っていたことをもとに、一手ずつ評価します。
no_analyst: このゲームは解析に対応していません。
working: 一手ずつ解析しています…
progress: "{done}／{total}"
estimates: 数値はすべて、その人がその時点で知っていたことをもとにした推定です。
tab:
  moments: 勝負の分かれ目
  decisions: 一手ずつ
  habits: クセ
graph: "{name}の勝率"
percent: "{share}%"
grade:
  inaccuracy: 疑問手
  mistake: 悪手
  blunder: 大悪手
  none: 問題なし
mark:
  inaccuracy: "?!"
  mistake: "?"
  blunder: "??"
count:
  inaccuracy:
    one: 疑問手1回
    other: 疑問手{count}回
  mistake:
    one: 悪手1回
    other: 悪手{count}回
  blunder:
    one: 大悪手1回
    other: 大悪手{count}回
faults: "{faults}"
no_faults: ミスなし
hints:
  one: ヒント1回
  other: ヒント{count}回
turning_point: "勝負どころ、{occasion}：{move}"
row: "{occasion}：{move}。{grade}。勝率{chance}%。"
chance: "この手の前の勝率：{chance}%"
chance_lost: "勝率 {chance}% → {left}%"
played: 選んだ手
worse: 劣る手
better: より良い手
key_moment: "{occasion}。{name}：{move}"
no_moments: 選択の場面はありませんでした。
with_cards: カードで見る
ideas:
  title: コーチが教えるコツ
  found: 勝率を落とす手のほとんどは、これらのコツで説明できます。CPUどうしの対戦を数百ゲーム解析して見つけました。
  used: ヒントと棋譜解析には、その手に関わるコツの名前が出ます。選ぶと、実際の場面で確かめられます。
  here: この場面では
  open: このコツをカードで見ます。
swing:
  title: 勝負どころ
  up: このあとの展開で、勝率は{before}%から{after}%に上がりました。
  down: このあとの展開で、勝率は{before}%から{after}%に下がりました。
only_move: ほかに選べる手はありませんでした。
close_enough: ほとんど損のない手です。
good_play: 上級者も{share}%の割合で選ぶ手です。
no_moves: "{name}の手番はありませんでした。"
show: 盤面で見る
retry: ここからやり直す
retry_hint: この手からCPU（つよい）と対戦します。その時点で知らなかったことは引き直され、戦績には入りません。
moment: "{name}。{deed}。{effect}。"
no_moment: タイルも投票もありませんでした。
mattered: 勝負を左右した一手
habits:
  title: 相手から見た{name}のクセ
  games: 直近{count}ゲームの集計です。上級者の数値も、まったく同じ場面で求めています。
  too_few: "{least}ゲーム遊ぶとクセが表示されます。{name}は現在{count}ゲームです。"
  no_occasions: 同じ種類の場面が少なく、まだ集計できません。
  bot: CPUのクセは集計しません。人間のプレイヤーを選んでください。
  line: "{habit}割合は{share}%（上級者は{good}%）"
  occasions: "{count}場面"
  good: 上級者
hint:
  title: 上級者ならこうする
  thinking: 考え中…
  share: "選ぶ割合{share}%"
  chance: いまの勝率はおよそ{chance}%です。
practice:
  sign: 練習
  title: やり直しの評価
  first: 本番の手
  second: 今回の手
  chance: 勝率{chance}%
  same: 本番と同じ手です。
  level: 本番の手と互角です。
  better: {one: 本番より1ポイント良い手です。, other: "本番より{count}ポイント良い手です。"}
  worse: {one: 本番より1ポイント悪い手です。, other: "本番より{count}ポイント悪い手です。"}
  rules: これは練習です。知らなかったことはすべて引き直してあり、勝っても勝ち数には入りません。
  unreadable: 記録のfirst_tryはこの場面で選べない手なので、比べられません。
  play_on: 続ける
  no_point: 練習のため、勝ち数には入りません
