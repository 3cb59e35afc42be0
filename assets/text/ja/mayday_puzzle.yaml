title: 裏切り者はだれ？
which: "レベル{level}、シード{seed}"
task: "あなたは正規クルーの{name}です。裏切り者{count}人を見つけてください。"
rules: 全員が、自分の正体のカードを2枚、反対のカードを1枚持っています。正規クルーのタイルは必ず本当で、裏切り者のタイルはどちらもありえます。投票は証拠になりません。
inside: "{name}はコックピットにいるので、正規クルーです。"
row: "{name}のカード。{first}。{middle}。{last}。"
are:
  honest: {one: "{names}が正規クルー", other: "{names}が正規クルー"}
  infiltrator: {one: "{names}が裏切り者", other: "{names}が裏切り者"}
one_of_two: "{first}か{second}"
one_of_three: "{first}か{second}か{third}"
step:
  given: "あなた（{name}）は正規クルーなので、あなたのタイルは本当です。"
  given_inside: "あなた（{name}）は正規クルーで、{inside}もコックピットの扉で正規クルーと分かったので、2人のタイルは本当です。"
  clash: "{trusted}で、{card}に「{face}」を置いたので、逆のタイルを置いた{liar}は裏切り者です。"
  pair: "{trusted}で、{owner}のカード2枚に「{face}」を置いたので、{found}だと分かります。"
  second: "{owner}で「{face}」は1枚だけ、それを正規クルーの{finder}が見つけたので、2枚目に置いた{liar}は裏切り者です。"
  third: "{trusted}で、{owner}のカード2枚に「{face}」を置き、3枚そろうことはないので、3枚目にも置いた{liar}は裏切り者です。"
  all_infiltrators: "{names}で裏切り者は全員なので、{found}だと分かります。"
  all_honest: "{names}で正規クルーは全員なので、{found}だと分かります。"
  group: "{owner}のタイルから{suspects}に1人"
  groups:
    one: "{needs}の裏切り者がいて、残りは1人だけなので、{found}だと分かります。"
    other: "{needs}の裏切り者がいて、残りは{count}人だけなので、{found}だと分かります。"
  too_many:
    one: "{needs}の裏切り者が必要なのに、残りは1人だけです。"
    other: "{needs}の裏切り者が必要なのに、残りは{count}人だけです。"
  suppose: "{supposed}だと仮定してみます。"
  supposing: "{supposed}だとすると、{then}"
  refuted: "それはありえないので、{found}だと分かります。"
  answer: "よって、裏切り者は{names}です。"
broken:
  clash: "{trusted}なのに、{card}に逆のタイルを置いたことになります。"
  pair: "{owner}で「{face}」は1枚だけのはずが、{trusted}なのに2枚に置いたことになります。"
  triple: "{trusted}なのに、3枚そろわないはずの「{face}」を{owner}のカードすべてに置いたことになります。"
wrong: "その答えでは、{why}"
level: "レベル{level}"
number: "レベル{level} 第{number}問"
daily: "今日の問題 レベル{level}"
how: 人やカードを押すと印がつき、もう一度押すと変わります。裏切り者に印をつけたら、告発してください。
holds:
  honest: 正規クルー
  infiltrator: 裏切り者
  truth: ウソのタイルを置くのは裏切り者だけ。
seat:
  you: あなた
  inside: 正規と判明
  supposed: "{team}？"
  unknown: 不明
card:
  tiles: "タイル：{tiles}"
  seen: "あなたが見たのは「{team}」"
pencilled: "「{team}」の印"
hint: ヒント
give_up: 答えを見る
proof: 証明を見る
next_step: 次へ
step_back: 前へ
step_of: "ステップ {number}/{total}"
rub_out: 印を消す
accuse: 告発する
mark_first: "先に、ちょうど{count}人に裏切り者の印をつけてください。"
change_first: 先に印を変えてください。
not_them: その組では、このタイルを説明できません
right: 正解です！
another: 次の問題
shelf:
  about: 正規クルーの1人から見た、実際の局面です。論理だけで、裏切り者の組が1つに決まります。
  daily: 今日の問題
  day: "{day} レベル{level}"
  open: 挑戦
  solved: "{count}問正解"
  spoken: "{about}{tally}"
  levels:
    "1": 信じられるタイルをたどります。
    "2": 矛盾に必要なウソつきの数を数えます。
    "3": 仮定を立てて、矛盾を導きます。
    "4": 裏切り者は3人。仮定の先も長くなります。
    "5": 満席の8人。証明は最も長くなります。
