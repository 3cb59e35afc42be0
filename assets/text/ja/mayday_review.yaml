habit:
  punches: 正規クルーのときに攻撃する
  protects_partner: 裏切り者のときに仲間を防御する
  punches_honest: 裏切り者のときに正規クルーを攻撃する
  lies: 裏切り者のときにタイルでウソをつく
chart: 疑われ度
caption: タイルと投票のたびに、各プレイヤーがどれだけ怪しく見えていたかの推定です。右端の丸が正体です。
tile: "{card}に「{face}」のタイル"
protect: "{name}を防御"
punch: "{name}を攻撃"
effect: "{name}の疑われ度：{before}% → {after}%"
occasion:
  neighbours: 両隣の確認
  trial: "フェーズ{phase}・{name}の紛争"
  cockpit: コックピット{place}人目
exhibit:
  mover: "{name}（{team}）の視点"
  honest: 正規クルーの見込み{share}%
  proof: 証拠になるタイル
  weighty: 特に効いているタイル
  row: この人のカードにあるタイル
  none: 関係するタイルはありません。
