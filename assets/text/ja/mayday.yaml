nobody: なし
skirmish: 紛争
tiles_left: "残り{count}"
side: {honest: 正規クルー, infiltrators: 裏切り者}
team: {honest: 正規クルー, infiltrator: 裏切り者}
vote: {protect: "防御", punch: "攻撃", cast: "投票済", awaited: "未投票"}
phase: {neighbours: 両隣の確認, doubt: 疑い, reliable: 信頼, captain: 機長, cockpit: コックピット}
status:
  punched: 候補脱落
  doubt: 疑わしきは罰せず
  reliable: 信頼
  captain: 機長
  inside: コックピット内
  candidate: 投票待ち
  trial: 審議中
  out: 機長候補外
status_card: {doubt: "疑わしきは\n罰せず", reliable: "信頼", captain: "機長", access: "コックピット\nアクセス", out: "機長候補外"}
place:
  outer: "{name}側"
  middle: 中央
card:
  outer: "{owner}のカード（{neighbour}側）"
  middle: "{owner}のカード（中央）"
cockpit:
  title: コックピット
  aboard: "{places}人中{inside}人が入室"
  breached: 裏切り者が侵入！
aim:
  doubt: "順に投票を行い、{places}人に「疑わしきは罰せず」を与えます。"
  reliable: "「疑わしきは罰せず」を持つ人から、{places}人に「信頼」を与えます。"
  captain: 「信頼」を持つどちらが機長になるか、1回の投票で決めます。
  cockpit: "正規クルーは、{places}人全員が入室すれば勝ちです。"
  neighbours: 全員が順に、両隣のいちばん近いカードを見ます。
explain:
  honest: 正規クルーのIDカード。正規クルーは2枚、裏切り者は1枚持っています。
  infiltrator: 裏切り者のIDカード。裏切り者は2枚、正規クルーは1枚持っています。
  either: 全員が両方のカードを持っています。2枚あるほうが、その人の正体です。
  shown_honest: "{name}のカードを混ぜて並べ直したもの。「正規クルー」が2枚なので、正規クルーです。"
  shown_infiltrator: "{name}のカードを混ぜて並べ直したもの。「裏切り者」が2枚なので、裏切り者です。"
  seen_honest: "{card}は「正規クルー」でした。"
  seen_infiltrator: "{card}は「裏切り者」でした。"
prompt:
  dealing: IDカードを3枚ずつ配ります
  teams: "正規クルーは{honest}人、裏切り者は{infiltrators}人。裏切り者は仲間を知っています。"
  neighbours: "{name}が両隣を確認します"
  turn: "{name}が両隣を見る番です"
  neighbours_how: "{name}が{names}のカードを見て、タイルを置きます。"
  picks: "{name}が{target}のカードを選びます"
  picks_how: "3枚から1枚選んでください。表を見るのは{name}だけです。"
  looks: "{name}がカードを見ます"
  looks_how: "{name}が{card}をこっそり見て、タイルを置きます。"
  trial: "{name}を信じますか？"
  your_vote: "{voter}の投票：{name}を防御？ 攻撃？"
  stake_doubt: "防御なら{name}に「疑わしきは罰せず」。残り{free}枠。"
  stake_reliable: "防御なら{name}に「信頼」。残り{free}枠。"
  stake_captain: "防御なら{name}が、攻撃なら{rival}が機長です。"
  voting: "{name}への投票"
  waiting: "未投票：{names}"
  corrected: 直前の入力を取り消しました。入力し直してください。
  result_protect: "投票の結果、{name}を防御"
  result_punch: "投票の結果、{name}を攻撃"
  tie_protect: "同数で{name}を防御"
  tie_punch: "同数で{name}を攻撃"
  failed_doubt: "{name}は機長になれませんが、ゲームには残ります。"
  failed_reliable: "{name}は「疑わしきは罰せず」を失います。"
  unopposed:
    one: "{names}が無投票で「{status}」に。"
    other: "{names}が無投票で「{status}」に。"
  captain: "機長は{name}です"
  door: "{name}がコックピットの扉の前へ"
  last_door: "最後の扉：{name}"
  last_door_rule: "{name}が正規クルーなら勝利、裏切り者なら敗北です。"
  door_rule: 裏切り者が入れば、正規クルーの負けです。
  asks: "{name}がカードの確認を指示します"
  asks_how: "{name}は正規クルーでした。見る人から選びます。"
  admits: "{name}が次に入る人を選びます"
  admits_how: 外の1人を選びます。裏切り者を入れたら負けです。
  elsewhere: "{names}がスマホで選んでいます。"
  stand_in_no_tiles: "本来見るはずの{name}は、タイルが残っていません。"
  stand_in_has_seen: "本来見るはずの{name}は、すでに1枚見ています。"
  arrow: {one: "見るのは、{target}から時計回りに{count}人目の{name}です。", other: "見るのは、{target}から時計回りに{count}人目の{name}です。"}
  first: "くじで選ばれた{name}から始めます。"
  clash: "{names}のタイルが矛盾しています！"
  dispute: "{names}のどちらかがウソをついています！"
  both: "{one} {two}"
  caught: {one: "{names}のウソが発覚！", other: "{names}のウソが発覚！"}
  veterans: 続いてベテランカードを配り、「紛争勃発」を引いた人から始めます。
close_up:
  checked: "{name}が両隣を確認しました"
  may_lie: 正規クルーは見たとおりに伝えます。裏切り者はウソもつけます。
  one_more_look: "{name}をもう一度確認"
  last_trial: "前回の投票：{result}"
  outvoted: "{result}少数派は{names}。"
  tie_protect: "{result}攻撃したのは{names}。"
  tie_punch: "{result}防御したのは{names}。"
  side: {one: "{names}が「{face}」", other: "{names}が「{face}」"}
  claims: "{name}のカードは、{first}と証言"
  claims_both: "{name}のカードは、{first}、{second}と証言"
  says: "{name}の証言"
  listed: "{first}、{second}"
  says_briefly: "{name}"
  quoted: "「{face}」"
  testimony: "{name}の証言：{card}は「{face}」"
  latest: "{name}の最新の証言：{card}は「{face}」"
  testimonies: "{name}の証言：{one}のカードは「{first}」、{other}のカードは「{second}」"
  last_turn: "前の番の{name}の証言：{one}のカードは「{first}」、{other}のカードは「{second}」"
  card_of: "{name}のカード"
  looking: "{name}が確認中…"
  new: 最新
  never_alike: 3枚同じはありえません
  three_alike: "「{face}」3枚はありえません！"
  tiles_left: {one: "タイル残り{count}", other: "タイル残り{count}"}
  liar: ウソ
  lied: "{name}のウソは"
  about: {one: "{target}への証言", other: "{count}回発覚"}
  lies: {one: "{names}は{targets}についてウソをついた。", other: "{names}はウソをついた。"}
  wins: 防御されると
  counting: "{name}への票を開きます"
  decides: "{protect}対{punch}。{name}の票で決まります"
  claimed: "{name}が{target}に置いたタイル"
  truth: 本当のカード
  lie: "{caught} {name}が「{face}」と言った{target}のカードは「{truth}」"
  proof_card: {one: "扉で正規クルーとわかった{names}が、その{target}のカードを確認済みです。", other: "扉で正規クルーとわかった{names}が、その{target}のカードを確認済みです。"}
  proof_door: "扉で見た{target}の「裏切り者」は1枚だけ。{names}が別の位置で確認済みです。"
  proof_row: "正規クルーの{names}が「{face}」を2枚確認済み。3枚はありえません。"
next:
  then: "次は{step}"
  deal: 次はIDカードを3枚ずつ配ります
  neighbours: "次は{name}が両隣を確認します"
  vote: "次は全員で投票：{name}を防御？ 攻撃？"
  trial: "次は{name}の審議です"
  captain: "次は{name}がコックピットの扉へ向かいます"
  ask: "次は{name}が、見る人と見られる人を選びます"
  admit: "次は{name}が、入室する人を選びます"
  door: "次は{name}のカードをめくります"
  summary: "{verdict} 次はゲームのまとめです"
unmasking:
  title: 裏切り者
  were: 裏切り者の正体は…
  told: "{name}は裏切り者でした。{story}"
  no_lie: ウソのタイルは1枚も置かなかった。
  lie_honest: "{target}のカードを「正規クルー」と偽った"
  lie_infiltrator: "{target}のカードを「裏切り者」と偽った"
  then_nothing: "{lie}。"
  then_protected: "{lie}。その後{target}は守られた。"
  then_punched: "{lie}。その後{target}は攻撃された。"
  then_entered: "{lie}。その後{target}は入室した。"
choice:
  looker: "{looker}は誰を見ますか？（もう一度押すと解除）"
  tag_looks: 見る
  tag_shows: 見られる
  tag_admitted: 入室
  inside: "{name}はすでにコックピットにいます。"
  has_seen: "{looker}は{name}のカードをすでに見ています。"
  no_tiles: "{name}はタイルが残っていないため、見る人に選べません。"
  seen_all: "{name}は外にいる全員のカードをすでに見ています。"
  first_look: まず3枚のうち1枚を選んでください。
  first_ask: まず見る人の席、次に見られる人の席を選んでください。
  first_admit: まず入室させる人の席を選んでください。
  first_vote: まず防御か攻撃を選んでください。
  made: "選択中：{move}"
button:
  call: 投票を始める
  enter: 入室する
  look: これを見る
  ask: 指示する
  admit: 入室を許可
  vote: 投票する
tool:
  log: 経過
  notebook: 推理メモ
  notebook_hint: 裏切り者の候補と、矛盾しているタイルを確認します。
  talk: 発言する
  talk_hint: CPUに質問したり、誰かを疑ったり信じたりします。
  correct: 票の訂正
  correct_hint: 入力を間違えたときは、直前の挙手を入力し直せます。
  take_back: 取り消す
  take_back_hint: カードを見る前なら選び直せます。取り消したことは経過に残ります。
correct:
  title: 挙手を訂正しますか？
  text: 直前の投票とその結果を取り消し、取り消したことを経過に残します。実際に出された手を入力し直してください。
  keep: このままにする
  redo: 入力し直す
hands:
  title: "{name}への投票（挙手）"
  ready: せーの
  show: ポン！
  protect: 手を開く（パー）
  punch: 手を握る（グー）
  how: "3、2、1の合図で一斉に手を出し、入力が終わるまでそのままにしてください。"
  enter: 出された手を入力してください。少ないほうだけ入力し、残りは下のボタンでまとめても構いません。
  enter_some: 出された手を入力してください。残りは下のボタンでまとめて入力できます。ほかの票はそのあと公開されます。
  again: もう一度合図
  all: "全員が{vote}"
  rest: "残り全員が{vote}"
door:
  title: "{name}の正体は？"
  rule: 混ぜてからめくります。2枚あるほうが正体。
  how: 心の準備ができたら「入室する」を押してください。
  cry_honest: 着陸態勢へ！
  cry_infiltrator: メイデイ！メイデイ！
log:
  open: これまでの経過をすべて表示します。
  dealt: IDカードを配った。
  first: "「紛争勃発」を引いたのは{name}。"
  phase: "「{phase}」フェイズ"
  skirmish: "{name}の審議が始まった。"
  asked: "{name}の指示で、{looker}が{target}を確認する。"
  no_look: "{name}のカードは誰も確認できない。"
  no_pair: 外の人は誰もカードを確認できない。
  picked: "{name}がカードを選んだ。"
  picked_card: "選んだのは{card}。"
  marked: "{name}が{target}に「{face}」を置いた。"
  marked_where: "場所は{card}。"
  marked_card: "{name}が{card}に「{face}」を置いた。"
  tally_protect: "{name}は{most}対{least}で守られた。"
  tally_punch: "{name}は{most}対{least}で攻撃された。"
  votes: "防御：{protect}／攻撃：{punch}"
  promoted:
    doubt: {one: "{names}が「疑わしきは罰せず」を得た。", other: "{names}が「疑わしきは罰せず」を得た。"}
    reliable: {one: "{names}が「信頼」を得た。", other: "{names}が「信頼」を得た。"}
    captain: {one: "{names}が機長になった。", other: "{names}が機長になった。"}
  unopposed: 残りの候補と枠が同数のため、無投票。
  dropped: {one: "{names}は機長候補から外れた。", other: "{names}は機長候補から外れた。"}
  full: このフェイズの枠がすべて埋まった。
  at_door: "{name}がコックピットの扉の前に立った。"
  admitted: "{name}が{target}の入室を許可した。"
  entered_honest: "{name}は正規クルーだった。"
  entered_infiltrator: "{name}は裏切り者だった！"
  vouch: "{name}が{target}をかばった。"
  accuse: "{name}が{target}を疑った。"
  corrected: 直前の入力を取り消した。
  won_honest: 正規クルーの勝利。
  won_infiltrators: 裏切り者の勝利。
  no_look_seen: ほかの全員がすでに1枚見ている。
  no_look_spent: "確認済み：{seen}／タイルなし：{spent}"
  no_pair_why: 全員、タイルがないか、外の人をすべて確認済み。
  vouch_self: "{name}が身の潔白を訴えた。"
  phase_began: "「{phase}」フェイズに入った。"
lie:
  honest: "{name}は{card}に「正規クルー」を置いたが、本当は「裏切り者」だった。"
  infiltrator: "{name}は{card}に「裏切り者」を置いたが、本当は「正規クルー」だった。"
verdict:
  honest: 正規クルーの勝利！
  infiltrators: 裏切り者の勝利！
  cockpit: "{names}がコックピットにそろい、無事に着陸しました。"
  captain: "機長に選ばれた{name}は裏切り者。機体は乗っ取られました。"
  admitted: "{by}がコックピットに入れた{name}は、裏切り者でした。"
  resigned_honest: "裏切り者の{name}が投了し、機体は無事に着陸しました。"
  resigned_infiltrators: "正規クルーの{name}が投了し、機体は乗っ取られました。"
errand:
  neighbours: 自分の正体を確認し、両隣のカードを1枚ずつ見てタイルを置きます。
  look: "{card}を見て、タイルを置きます。"
  vote: "{name}を防御するか攻撃するか、ほかの人に見せずに投票します。"
all_clear:
  neighbours: {done: "{name}がカードを2枚見ました", next: "次は、両隣についての{name}の証言です。"}
  look: {done: "{name}がカードを見ました", next: "次は、{target}のカードについての{name}の証言です。"}
  vote: {done: "{name}が投票しました", next: "全員の票がそろったら、{target}への票を開きます。"}
private:
  public: 場の状況
  this_card: このカード
  public_key: タイルの下は、その人に対する投票
role:
  honest: あなたは正規クルー
  infiltrator: あなたは裏切り者
  goal_honest: 正規クルー全員がコックピットに入れば勝ち。タイルは必ず見たとおりに置きます。
  goal_infiltrator: 裏切り者が1人でもコックピットに入れば勝ち。タイルではウソをついても構いません。
  strangers: "ほかの{others}人のうち{infiltrators}人が裏切り者。"
  allies: {one: "仲間の裏切り者は{names}です。", other: "仲間の裏切り者は{names}です。"}
  hint: あなたの正体です。3枚のうち2枚がこのカードですが、並び順は本人にもわかりません。
  question: あなたの正体は…
  hidden: のぞかれても困らないよう、正体は伏せてあります。
  show: 正体を見る
  title: あなた自身の正体
  how: 覚えておいてください。次は両隣のカードを見ます。
  done: 覚えた
look:
  title: タイルを置く
  neighbour: "両隣の確認 {number}／2"
  how: このカードに置くタイルを選んでください。
  public: タイルは全員に見えますが、カードの表は見えません。
  "true": 見たとおりです
  "false": ウソ（裏切り者のみ）
  hint_true: このタイルを置くと、いま見たカードの内容をそのまま全員に伝えます。
  hint_false: このタイルを置くとウソになります。ウソのタイルを置けるのは裏切り者だけです。
  choose: まずタイルを選んでください。
  wait: 少しお待ちください。考える時間で正体がばれないよう、全員が同じだけ待ちます。
  confirm: タイルを置く
  table: 場と正体
  back: カードに戻る
ballot:
  title: 秘密投票
  how: 全員の票がそろったら、名前つきで公開されます。
  tie_protect: 同数のときは防御になります。
  tie_punch: 同数のときは攻撃になります。
secrets:
  seen: これまでに見たカード
  none_seen: 見たカードはありません
  unused: 未確認
  yours: 置いたタイル
  how: 何を話しても自由ですが、画面は見せないでください。
  table: 場の状況
  done: 確認した
overview:
  no_votes: 投票なし
  lies: {one: "ウソのタイルは{count}枚でした。", other: "ウソのタイルは{count}枚でした。"}
  no_lies: ウソのタイルはありませんでした。
  entered: 入室順
  lied: "{name}は{target}のカードを「{face}」と偽った。"
  never_lied: "{name}はウソのタイルを置かなかった。"
seat:
  open: "{name}のタイルと投票"
  tiles_left: {one: "タイルは残り{count}枚", other: "タイルは残り{count}枚"}
  placed: 置いたタイル
  votes: 投票の記録
  none: まだありません。
  protect: "{name}を防御"
  punch: "{name}を攻撃"
  tried: "{name}への投票"
  result_protect: "{phase}フェイズ：{most}対{least}で防御"
  result_punch: "{phase}フェイズ：{most}対{least}で攻撃"
speak:
  title: 誰に、または誰について？
  tip: テーブルの顔を押しても話せます。
  talk_to: "{name}に話す・{name}について話す"
  speaker: 自分の顔を押して発言
  note: 発言は全員に伝わります。CPUは、発言した人への信用に応じて判断材料にします。
  details: タイルと投票
notebook:
  table: 推理メモ（全員が知っていること）
  own: 推理メモ（あなたが知っていること）
  teams: 考えられる裏切り者の組み合わせ
  count: "{total}通り中{possible}通り"
  names: "{names}"
  clashes: 矛盾しているタイル
  no_clash: いまのところ、矛盾するタイルはありません。
  card: "{card}で、{names}のタイルが食い違っています。"
  row: "{names}のタイルでは、{owner}のカードが3枚とも同じになってしまいます。"
  cockpit: "{names}のタイルは、{owner}が入室時に見せたカードと合いません。"
  known: "{names}が{owner}に置いたタイルは、あなたの知っていることと合いません。"
house:
  tie: 投票が同数のとき
  arrows: 矢印の数字
  arrows_how: 各フェイズで、紛争カードを持つ人から時計回りに何人目がカードを見るかを決めます。
  minus: 1つ減らす
  plus: 1つ増やす
  range: "この人数では、矢印は1〜{most}です。"
  restore: 標準ルールに戻す
  standard: すでに標準ルールです。
opening:
  headline: "{seats}人のうち{infiltrators}人は裏切り者"
  story: "機長が殺され、行く手には嵐。正規クルー{honest}人全員がコックピットに入れば、無事に着陸できます。裏切り者を1人でも通せば、機体は乗っ取られます。"
mood:
  shocked: "{name}は驚いている。"
  angry: "{name}は怒っている。"
  smug: "{name}はほくそ笑んでいる。"
  glad: "{name}は喜んでいる。"
  hurt: "{name}は痛がっている。"
  sad: "{name}は落ち込んでいる。"
  sheepish: "{name}は気まずそうにしている。"
describe:
  flight: ゲームの状況
  phase: "「{phase}」フェイズ。{aim}"
  skirmish: "紛争カードは{name}が持っています。"
  looker: "{name}が{target}のカードを1枚見ます。"
  bot: "{name}（CPU）"
  phone: "{name}（スマホ）"
  card: "{place}：{tiles}"
  tile: "{name}の「{face}」"
  no_tile: タイルなし
  sideways: 両端のカードは横向きです。
  trial: "{result}。{votes}"
  peeks: {one: "手番以外で秘密を{count}回開いています。", other: "手番以外で秘密を{count}回開いています。"}
  votes: "{name}への投票"
  voted: "{name}：投票済み"
  not_voted: "{name}：未投票"
  vote: "{name}：{vote}"
  cockpit: コックピット
  talk: いまの発言と出来事
  said: "{name}「{words}」"
  look: いま見ているカード
  face: "{card}は「{face}」です。"
  role: あなたの正体
  seen: これまでに見たカード
  seen_marked: "{card}は「{face}」。置いたタイルは「{claim}」。"
  own_vote: あなたの票
  hindsight: すべての秘密
  arrow: {one: "矢印は時計回りに{count}人目を指しています。", other: "矢印は時計回りに{count}人目を指しています。"}
wording:
  which_card: "{name}のカードを1枚選んでください。"
  look: "{card}を見る"
  on_card: "このカード：{tiles}"
  which_tile: どちらのタイルを置きますか？
  claim: "「{face}」を置く"
  which_vote: "{name}を防御しますか、攻撃しますか？"
  protect: "{name}を防御する"
  punch: "{name}を攻撃する"
  who_looks: 見る人を選んでください。
  at_whom: "{name}にカードを見られる人を選んでください。"
  ask: "{looker}に{target}のカードを見てもらう"
  who_enters: 入室する人を選んでください。
  admit: "{name}を入室させる"
  admit_warning: "{name}が裏切り者なら、その場で正規クルーの負けです。"
solo_panel:
  show: 自分の秘密を開く
  hide: 自分の秘密をたたむ
put_to_a_bot:
  suspect: 誰が怪しいと思う？
  vote: さっきの投票の理由は？
  seen: 何を見たの？
