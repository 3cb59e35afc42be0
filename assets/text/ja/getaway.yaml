side: {negotiator: 交渉人, criminal: 犯人}
slot: {safety: セーフティー, trap: トラップ}
seal: {lie: ウソ, truth: 本当}
card:
  spent: 捨て山
  red_key:
    title: 赤いカギ
    the: 赤いカギ
    rule: 赤い車で使う
    effect: 開かれると犯人の獲得品になります。
    hint: 赤いカギ（セーフティー）。犯人の獲得品になります。動かせるのは赤い車だけです。
  blue_key:
    title: 青いカギ
    the: 青いカギ
    rule: 青い車で使う
    effect: 開かれると犯人の獲得品になります。
    hint: 青いカギ（セーフティー）。犯人の獲得品になります。動かせるのは青い車だけです。
  red_car:
    title: 赤い車
    the: 赤い車
    rule: 赤いカギが必要
    effect: 開かれると犯人の獲得品になります。
    hint: 赤い車（セーフティー）。犯人の獲得品になります。赤いカギと札束がそろえば逃走成功です。
  blue_car:
    title: 青い車
    the: 青い車
    rule: 青いカギが必要
    effect: 開かれると犯人の獲得品になります。
    hint: 青い車（セーフティー）。犯人の獲得品になります。青いカギと札束がそろえば逃走成功です。
  money:
    title: 札束
    the: 札束
    rule: 逃走に必要
    effect: 開かれると犯人の獲得品になります。
    hint: 札束（セーフティー）。犯人の獲得品になります。車と、同じ色のカギがそろえば逃走成功です。
  food:
    title: 食料
    the: 食料
    rule: 不信度−1
    effect: 開かれると不信度が1下がります。
    hint: 食料（セーフティー）。不信度を1下げて、捨て山に置かれます。
  infiltration:
    title: 潜入
    the: 潜入
    rule: 1枚取り返す
    effect: 開かれると獲得品を1枚取り返せます。
    hint: 潜入（トラップ）。交渉人は、犯人の獲得品を1枚、捨て山に戻せます。
  light:
    title: 照明
    the: 照明
    rule: 1列を調べる
    effect: 開かれると縦か横の1列を調べられます。
    hint: 照明（トラップ）。交渉人は縦か横の1列を選び、そこに人質がいるかどうかを調べます。
  camera:
    title: 小型カメラ
    the: 小型カメラ
    rule: 1部屋を開く
    effect: 開かれると部屋を1つ調べられます。
    hint: 小型カメラ（トラップ）。交渉人は部屋を1つ開きます。人質がいれば、その場で交渉人の勝ちです。
hotel:
  sign: ホテル・メリディアン
  row: 横{line}列
  column: 縦{line}列
  empty: 空室
  hostage: 人質
  ruled_out: 気配なし
  found: 人質発見！
  lit_found: この列にいる！
  lit_clear: この列にはいない
  hint:
    closed: 部屋{room}は閉まっています。
    empty: 部屋{room}はすでに開いています。空室でした。
    ruled_out: 照明の結果、部屋{room}に人質はいません。
    hostage: 人質は部屋{room}にいます。
board:
  turn: ターン
  distrust: 不信度
  offer: 提示 {number}／{total}
  level: "{level}／{most}"
  turn_rule: "{last}ターン終了で{negotiator}の勝ち"
  distrust_rule: "{last}になると{criminal}は不信爆発が可能"
  misplaced: 配置と違う！
  lies: {one: ウソがばれた！, other: "{count}枚ともウソ！"}
seat:
  hand: 手札 {number}枚
  discard: 捨て山 {number}枚
  out: 除外
  out_hint: 箱に戻したカギと、不信爆発で除外されたカードです。
  copies: ×{number}
  any_car: 車
  any_key: カギ
  needs_card: あとは{card}だけ
  needs: {one: "逃走まであと{count}枚", other: "逃走まであと{count}枚"}
  needs_nothing: すべてそろった！
  match_point: リーチ
  no_escape: 逃走不可
street:
  last: 前回の提示
  unopened: 見送り
  answer: {none: 両方見送る, safety: セーフティーを開く, trap: トラップを開く, both: 両方開く}
  lie: 配置はウソ！
  forced: 置くしかなかった
  misplaced: 配置と違う種類
  truth: 配置どおり
  said:
    safety: {truth: 「セーフティー」は本当, lie: 「セーフティー」はウソ, forced: 手札にセーフティーなし, misplaced: 「セーフティー」と違う}
    trap: {truth: 「トラップ」は本当, lie: 「トラップ」はウソ, forced: 手札にトラップなし, misplaced: 「トラップ」と違う}
  claim_safety: "{negotiator}はセーフティーとして置きました。ウソかもしれません。"
  claim_trap: "{negotiator}はトラップとして置きました。ウソかもしれません。"
way:
  outburst:
    title: 不信爆発
    text: 交渉人の手札をすべて見て、1枚を除外できます。不信度は0に戻ります。
    empty_hand: 手札がないので、不信度が0に戻るだけです。
  wait: {title: 様子を見る, text: 交渉材料を見てから決めます。不信爆発は宣言の前でも可能です。}
  raid:
    title: 突入
    text: 部屋を1つ選んで突入。人質がいれば勝ち、いなければ負けです。
    hint: 突入するには、ホテルの部屋を選んでください。
  continue: {title: 交渉を続ける, text: "捨て山を手札に戻して、ターン{turn}を始めます。"}
radio: {title: 警察無線, hint: これまでの経過をすべて読む, quiet: いまのところ動きなし}
goals:
  title: 勝利条件
  negotiator: "{negotiator}：人質を見つけるか、{turns}ターン持ちこたえる。"
  criminal: "{criminal}：札束と車、その車のカギをそろえる。"
  effects: カードの効果
solo_panel:
  title: 自分の秘密
  hostage: 人質は部屋{room}
  hand: 手札
  offer: 提示中
  boxed: 箱の中
  unseen: 未公開
bar:
  confirm: 決定
  confirm_hint: 選ぶときに長押ししても決定できます。
  chosen: 選択中：{move}
  keep_holding: 長押しで決定
  let_go: 離すと決定
  outburst: 不信爆発
  outburst_hint: 残りの手札を見て、1枚を除外できます。宣言はそのあとに行います。
  wait: そのまま進める
  to_hand: 手札を見る
  remove: 除外しない
  take: 取り返さない
ask:
  window: 不信度が限界です。いま不信を爆発させますか？
  declare: どのカードを開くか、宣言してください。
  react: 効果が出る前に、不信を爆発させますか？
  remove: 不信爆発：ゲームから除外するカードを選んでください。
  take: 潜入：取り返す獲得品を選んでください。
  light: 縦か横の1列を選んで照らしてください。
  camera: 小型カメラを入れる部屋を選んでください。
  raid: ターン終了です。突入しますか、交渉を続けますか？
need:
  window: 「不信爆発」か「様子を見る」を選んでください。
  declare: 開くカードを選んでください。
  react: 不信を爆発させるか、そのまま進めるかを選んでください。
  remove: カードか「除外しない」を選んでください。
  take: 獲得品か「取り返さない」を選んでください。
  light: 横の列はアルファベット、縦の列は数字で選んでください。
  camera: ホテルの部屋を選んでください。
  raid: ホテルの部屋か「交渉を続ける」を選んでください。
  raid_room: 突入する部屋をホテルから選んでください。
await:
  hide: "{criminal}が人質をどこかの部屋に隠します。"
  box: "{negotiator}がカギを1枚、ひそかに箱へ戻します。"
  window: "{criminal}は不信を爆発させられます。"
  offer: "{negotiator}がセーフティーとトラップに1枚ずつ置きます。"
  forced: 最後の1枚はセーフティー配置に置かれます。
  too_late: 照明はもう間に合わないので、自動で照らします。
  idle_take: 潜入はもう勝敗に関わらないので、自動で行います。
  declare: "{criminal}が開くカードを選びます。"
  react: "{criminal}は、効果が出る前に不信を爆発させられます。"
  remove: "{criminal}は1枚をゲームから除外できます。"
  take: "{negotiator}は獲得品を1枚、取り返せます。"
  light: "{negotiator}が縦か横の1列に照明を当てます。"
  camera: "{negotiator}が小型カメラを入れる部屋を選びます。"
  raid: "{negotiator}が、突入するか交渉を続けるかを決めます。"
call:
  offer: "{negotiator}、何を差し出す？"
  declare: {one: "{criminal}、開く？", other: "{criminal}、どれを開く？"}
  outburst: "{criminal}、不信を爆発させる？"
  window: "{criminal}、もう限界？"
  react: "{criminal}、黙って見過ごす？"
  remove: "{criminal}、どれを除外する？"
  take: "{negotiator}、どれを取り返す？"
  light: "{negotiator}、どこを照らす？"
  camera: "{negotiator}、どの部屋を調べる？"
  raid: "{negotiator}、突入か交渉か？"
  could_end: これで決まるかも…
  truth: "{negotiator}は正直だった"
  lie: {one: "{negotiator}のウソがばれた！", other: "{negotiator}、2枚ともウソ！"}
  forced: "{negotiator}はこう置くしかなかった"
  misplaced: "{negotiator}の配置と違うカード！"
now:
  hide: "{criminal}が人質を隠します"
  box: "{negotiator}がカギを1枚戻します"
  offer: {one: "次は{negotiator}が最後の1枚を出します", other: "次は{negotiator}が2枚伏せて出します"}
  window: "{criminal}は不信を爆発させる？"
  declare: "{criminal}はどれを開く？"
  react: "{criminal}は黙って見過ごす？"
  remove: "{criminal}が1枚を除外します"
  take: "{negotiator}が1枚を取り返します"
  light: "{negotiator}が照明を当てます"
  camera: "{negotiator}が部屋を調べます"
  raid: "{negotiator}は突入する？"
claim:
  face_down: {one: "{negotiator}の配置では、この1枚は{criminal}に有利。", other: "{negotiator}の配置では、1枚は{criminal}に有利、1枚は不利。"}
  unopened: {one: "{negotiator}の提示を、{criminal}は見送った。", other: "{negotiator}の提示を、{criminal}は2枚とも見送った。"}
  pitched: "{negotiator}「{pitch}」。{criminal}は両方見送り。"
  truth: "{negotiator}の「{slot}」は本当。{card}だった。"
  truths: "{negotiator}の提示は、2枚とも本当だった。"
  lie: "{negotiator}の「{slot}」はウソ！ {card}だった。"
  lies: "{negotiator}の提示は逆。2枚ともウソだった！"
  forced: "{negotiator}は{card}を「{slot}」に置くしかなかった。"
  misplaced: "{negotiator}の「{slot}」は、実は{card}だった。"
close_up:
  card: "{slot}配置のカード"
  both: 両方
  claim_safety: "配置では「{criminal}に有利」"
  claim_trap: "配置では「{criminal}に不利」"
  boxed: 箱の中
  to_open: これを開く
  outburst: 決定すると、手札を見て1枚を除外できます。
  offer_waits: 開くカードは、そのあとに選びます。
  may_be: 伏せられているかもしれないカード
  may_come: このターンにまだ来るかもしれないカード
  last_two: 1枚を置くと、もう1枚は自動で置かれます。
  rooms: {one: 部屋が候補, other: 部屋が候補}
  rooms_left: {one: "候補は{count}部屋", other: "候補は{count}部屋"}
  sell: "{negotiator}、売り込もう！ ウソもOK"
  press: {one: 開くならカードを押します。ウソかも？, other: 開くカードを押します。どちらもウソかも？}
  press_room: 部屋を押して突入。当たれば勝ち、外せば負け。
  raid: 人質がいれば勝ち、いなければ負けです。
all_clear:
  look: "{name}、見てOK！"
  sell: {one: "{negotiator}が1枚伏せました。売り込みを聞こう", other: "{negotiator}が2枚伏せました。売り込みを聞こう"}
  slots:
    one: "配置では、あなたに有利な1枚。\nウソかも？ 開くかどうかを選びます。"
    other: "配置では、1枚は有利、1枚は不利。\nウソかも？ 開くカードを選びます。"
suspense:
  open: {one: "{criminal}が1枚を開きます…", other: "{criminal}が2枚とも開きます…"}
  light: "{negotiator}が{line}に照明を当てます…"
  camera: "{negotiator}が部屋{room}に小型カメラを入れます…"
  raid: "{negotiator}が部屋{room}に突入します…"
log:
  hid: "{criminal}が人質を隠した。"
  boxed: "{negotiator}がカギを1枚、箱に戻した。"
  offered: {one: "{negotiator}が最後の1枚を提示。", other: "{negotiator}が2枚を提示。"}
  waited: "{criminal}は様子を見ている。"
  let_resolve: "{criminal}は不信を爆発させなかった。"
  corrected: 直前の手を取り消した。
  outburst: "{criminal}が不信爆発！"
  shown_none: 手札は残っていなかった。
  shown: 公開：{cards}
  removed: "{criminal}が{card}を除外。"
  removed_none: "{criminal}は何も除外しなかった。"
  opened: "{criminal}が{cards}を開いた。"
  opened_none: "{criminal}は何も開かなかった。"
  looted: "{criminal}が{card}を獲得。"
  fed: 食料を差し入れた。不信度{before}→{level}。
  fed_calm: 食料を差し入れた。不信度は0のまま。
  took: 潜入で{card}を取り返した。
  took_none: 潜入したが、何も取り返さなかった。
  lit_found: 照明：{line}に人質あり！
  lit_clear: 照明：{line}に人質なし。
  filmed_found: カメラ：{room}に人質！
  filmed_empty: カメラ：{room}は空室。
  lie: "{slot}配置はウソだった！"
  truth: "{slot}配置どおりだった。"
  forced: "{slot}配置に置くしかなかった。"
  misplaced: "{slot}配置とは違う種類だった。"
  distrusted_misplaced: 配置と違うカード。不信度は{level}。
  distrusted: {one: "ウソが1つ発覚。不信度は{level}。", other: "ウソが2つ発覚。不信度は{level}。"}
  cleared: {one: 1枚は伏せたまま捨て山へ。, other: 2枚とも伏せたまま捨て山へ。}
  raid_found: "{negotiator}が{room}に突入し、人質を発見！"
  raid_empty: "{negotiator}が{room}に突入したが、空室だった。"
  continued: "{negotiator}が捨て山を手札に。ターン{turn}開始。"
account:
  lie_opened: "{negotiator}は{card}を{slot}配置へ。ウソがばれた。"
  lie_unopened: "{negotiator}は{card}を{slot}配置へ。ウソはばれなかった。"
  forced_opened: "{negotiator}は{card}を{slot}配置に置くしかなかった。犯人は開いた。"
  forced_unopened: "{negotiator}は{card}を{slot}配置に置くしかなかった。犯人は見送った。"
  truth_opened: "{negotiator}は{card}を正直に{slot}配置へ。犯人は開いた。"
  truth_unopened: "{negotiator}は{card}を正直に{slot}配置へ。犯人は見送った。"
verdict:
  headline: "{name}の勝ち！"
  negotiator_camera: 小型カメラで人質の居場所を突き止めました。
  negotiator_raid: "{negotiator}の突入は成功。人質を救い出しました。"
  negotiator_resigned: "{criminal}は投了し、両手を上げて出てきました。"
  criminal_resigned: "{negotiator}が投了し、{criminal}は逃げ切りました。"
  negotiator_time: "{negotiator}が{criminal}を{turns}ターン引きつけている間に、人質は脱出しました。"
  criminal_escape: "{criminal}は札束と車とカギを手に入れ、走り去りました。"
  criminal_raid: "{negotiator}の突入は空振り。{criminal}は混乱にまぎれて姿を消しました。"
errand:
  hide: 人質を隠す部屋を選びます。
  box: カギを1枚箱に戻してから、最初の提示をします。
  offer: 提示するカードを2枚選びます。
overview:
  table: 場の状況
  public: 公開情報
  turn: ターン
  distrust: 不信度
  loot: 獲得品
  no_loot: "{criminal}の獲得品なし"
  boxed: 自分の秘密：{card}は箱の中
  hand: 手札
  unseen: 捨て山（未公開）
note:
  hide:
    title: 立てこもる部屋
    lead: 人質は、ゲームが終わるまで同じ部屋にいます。
    text: "{negotiator}は照明と小型カメラでその部屋を探します。開かれたらあなたの負け。別の部屋に突入させれば、あなたの勝ちです。"
  box:
    title: カギは片方だけ
    lead: 車は同じ色のカギでしか動きません。
    text: どちらを箱に戻したか、{criminal}にはわかりません。2台の車のうち1台は、おとりになります。
  offer:
    title: 本当か、ウソか
    lead: わざと種類と違う配置に置くと「ウソ」です。
    text: ウソで{criminal}をトラップに誘えます。ただし、開かれたウソ1枚ごとに不信度が上がります。
  secrets:
    title: あなただけの情報
    lead: 手札、提示中のカード、箱に戻したカギ。
    text: 伏せたまま捨てたカードも、{criminal}は見ていません。捨て山は次のターンに手札へ戻ります。
hide:
  title: 人質を隠してください
  text: 好きな部屋を選んでください。場所はあなただけの秘密です。
  need: 先に部屋を選んでください。
  room: 部屋{room}
  nowhere: どの部屋？
  needs: 逃走に必要なもの
  goal: 札束と車、車と同じ色のカギをそろえましょう。
box:
  title: 箱に戻すカギを選んでください
  text: 戻したカギは、最後まで出番がありません。
  need: 箱に戻すカギを選んでください。
  boxed: 箱へ
  kept: 手札へ
  again: カギを選び直す
  useless: "{car}は動かせなくなります。"
  advice: 残したカギと、下のカードが手札になります。
offer:
  title: 交渉材料を選んでください
  text:
    one: 最後の1枚はセーフティー配置です。
    other: 2枚置くと提示します。{criminal}には裏面しか見えません。
  last_two: 1枚を選ぶと、もう1枚は自動で置かれ、そのまま提示します。
  first_of_pair: 左にある同じカードを選んでください。押した回数からペアを悟られないためです。
  advice: 好きなカードを、ドラッグするか押して置きます。
  choose: カードを選ぶ
  empty: カードなし
  safety: 縦置き
  trap: 横置き
  take_back: 押すと手札に戻ります
  truth: これは本当です
  lies: {one: 1枚がウソです, other: 2枚ともウソです}
  forced: こう置くしかありません
  long_forced: "{card}は{type}ですが、手札に{slot}がありません。"
  short_forced: "{card}を{slot}に：やむなし"
  long_lie: "{card}は{type}ですが、ここは{slot}配置です。"
  long_truth: "{card}は{type}なので、配置のとおりです。"
  short_lie: "{card}を{slot}に：ウソ"
  short_truth: "{card}を{slot}に：本当"
  if_opened: {one: "{criminal}が開いたときの不信度", other: "{criminal}が2枚とも開いたときの不信度"}
secrets:
  done: 確認した
  criminal: {title: "{criminal}の秘密", text: 人質の居場所を知っているのは、あなただけです。}
  negotiator: {title: "{negotiator}の秘密", text: ここにあるカードを知っているのは、あなただけです。}
recap:
  escape: "{criminal}は{cards}を開き、すべてそろえた。"
  camera: "{criminal}が小型カメラを開き、{negotiator}は部屋{room}を調べた。"
  raid:
    one: 候補は残り1部屋。{negotiator}は{room}に突入した。
    other: 候補は残り{count}部屋。{negotiator}は{room}に賭けた。
  short: "{criminal}には{cards}が足りなかった。"
  complete: "{criminal}は札束と車とカギをそろえていた。"
  found: 人質を発見！
  empty: 突入したが空室
  missed: 人質はここにいた
  held: 獲得済み
  missing: 未入手
  caught: ばれたウソ
  tally: "{lies}枚中{caught}枚"
  no_lies: ウソなし
  none: なし
reveal:
  hostage: 人質がいたのは{room}
  boxed: 箱の中
  removed: 除外
  hand: 残り手札
  loot: 獲得品
  none: なし
  offers: すべての提示（横置きがトラップ配置）
  offer: "ターン{turn}の{offer}回目"
  lie: ウソ
  opened: 開かれた
tenth:
  title: 10枚目のカード
  chosen: 10枚目のカード：2枚目の{card}
  money: 標準の構成です。もっとも互角に近い勝負になります。
  food: 犯人をなだめやすくなります。交渉人がやや有利です。
  infiltration: 獲得品を守りにくくなります。交渉人がもっとも有利です。
  light: 部屋を早く絞り込めます。交渉人が有利です。
  camera: 部屋を開く機会が倍になります。交渉人が有利です。
opening:
  headline: ホテル・メリディアンで立てこもり発生
  story: "{criminal}は{rooms}部屋のどこかに人質を隠し、札束と車とカギを要求しています。{negotiator}は部屋を突き止めるか、{turns}ターン時間を稼げば勝ち。差し出すカードは、ウソかもしれません。"
headline:
  decides: "{name}の番"
  thinks: "{name}が考え中…"
  next: 次は{name}
  waiting: "{name}を待っています"
  on_phone: "{name}がスマホで選んでいます。"
question:
  hide: 人質を隠す部屋を選んでください
  box: 箱に戻すカギを選んでください
  safety: セーフティー配置に置くカードを選んでください
  trap: トラップ配置に置くカードを選んでください
  window: いま不信を爆発させますか？
  declare: どのカードを開きますか？
  react: 効果の前に不信を爆発させますか？
  remove: 除外するカードを選んでください
  take: 取り返す獲得品を選んでください
  light: 縦か横の1列を選んで照らしてください
  camera: 小型カメラを入れる部屋を選んでください
  raid: 突入しますか、交渉を続けますか？
  raid_room: 突入する部屋を選んでください
move:
  hide: 部屋{room}に人質を隠す
  box: "{card}を箱に戻す"
  offer: セーフティー配置に{safety}、トラップ配置に{trap}を提示する
  offer_single: セーフティー配置に{safety}を提示する
  open_none: 2枚とも見送る
  open_safety: セーフティー配置だけ開く
  open_trap: トラップ配置だけ開く
  open_both: 2枚とも開く
  single_none: このカードを見送る
  single_safety: このカードを開く
  outburst: 不信爆発
  wait: 交渉材料を見てから決める
  let_resolve: そのまま進める
  remove: "{card}を除外する"
  remove_none: 何も除外しない
  take: "{card}を取り返す"
  take_none: 何も取り返さない
  light: "{line}を照らす"
  camera: 部屋{room}を調べる
  raid: 部屋{room}に突入する
  continue: 交渉を続ける
  row: 横{line}列
  column: 縦{line}列
barred:
  calm: 不信爆発は、不信度が{level}のときにできます。
  empty_hand: 手札がないので、公開させるカードがありません。
  single: 今回はトラップ配置にカードがありません。
warning:
  title: 本当によろしいですか？
  think_again: 考え直す
  raid: 部屋{room}に人質はいません。突入すると負けになります。
  camera: 部屋{room}に人質がいないことは、もうわかっています。
  escape: この手を選ぶと、{criminal}が逃走に成功します。
  time: この手を選ぶと逃走できなくなり、時間切れで{negotiator}の勝ちになります。
outlook:
  title: 形勢
  criminal: "{criminal}がリーチ。あと{cards}があれば逃走成功です。"
  criminal_either: "{criminal}がリーチ。あと1枚で逃走成功です。"
  complete: トラップで止めなければ、{criminal}は逃走します。
  sure: すべてそろいました。{criminal}の逃走はもう止められません。
  room_known: "{negotiator}がリーチ。残る{room}を開ければ勝ちです。"
  last_offer: "{negotiator}がリーチ。{criminal}はこれが最後の機会です。"
  impossible: もう逃走はできません。
  possible: 残っているカードでは、まだ逃走される恐れがあります。
  own_impossible: 犯人はまだ知りませんが、もう逃走はできません。
tracker:
  title: カードの行方
  hint: "{where}。{card}"
  legend: {loot: 獲得, opened: 公開, discard: 捨て山, removed: 除外, to_come: 残り, unknown: 不明}
  name: カードの行方
  copy: "{card}：{where}"
  where:
    loot: 犯人の獲得品
    opened: 場で公開中
    discard: 捨て山の中
    removed: 除外済み
    box: 箱の中
    to_come: このターンにこれから出る
    unknown: これから出るかどうかは不明
mood:
  shocked: "{name}はぎょっとしています。"
  angry: "{name}は怒っています。"
  smug: "{name}は得意げです。"
  glad: "{name}はうれしそうです。"
  sad: "{name}は肩を落としています。"
  sheepish: "{name}はばつが悪そうです。"
describe:
  players: プレイヤー
  seat: "{name}：{role}"
  bot: "{name}：{role}（CPU）"
  boards: ボード
  distrust: 不信度{level}／{most}
  offer: 交渉材料
  may_be: 伏せられているかもしれないカード：{cards}
  face_down: "{slot}配置：伏せたカード"
  face_up: "{slot}配置：{card}。{honesty}"
  unopened: "{slot}配置：見送り"
  shown: 不信爆発で公開された手札
  hotel: ホテル
  searchlight: 最後に照らしたのは{line}です。
  loot: "{criminal}の獲得品"
  held: {one: "{card}", other: "{card}×{count}"}
  useless: "{card}（もう逃走には使えません）"
  missing: 未入手：{card}
  piles: "{negotiator}のカード"
  boxed: カギの片方は箱の中です。
  removed: 除外：{card}
  own_hand: 自分の手札
  own_offer: 提示中のカード
  own_laid: "{slot}配置：{card}"
  own_unseen: 伏せたまま捨てたカード
outburst:
  title: 不信爆発！
  rule:
    red_key: "赤い車で\n使う"
    blue_key: "青い車で\n使う"
    red_car: "赤いカギが\n必要"
    blue_car: "青いカギが\n必要"
    money: "逃走に\n必要"
    food: "不信度を\n下げる"
    infiltration: "1枚\n取り返す"
    light: "1列を\n調べる"
    camera: "1部屋を\n開く"
  when: 不信爆発のタイミング
  anytime:
    name: いつでも
    text: 原作どおり。カードを開いた直後や、ターン最後の提示でもできます。
  windows:
    name: 提示と宣言の前
    text: 提示の前と宣言の前だけです。手札が残っていないときはできません。
