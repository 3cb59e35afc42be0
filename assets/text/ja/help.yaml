tabs:
  passing: 1台で遊ぶには
  credits: クレジット
learn: 練習ゲームで覚える
previous: 前へ
next: 次へ
first: 最初のページです。
rulings: 本作独自の裁定（原作のルールに明記がない点）
curtain:
  title: 秘密は幕の内側で
  pass: 全員で1つの画面を使います。秘密を見る前には幕が下り、名前が表示されます。その人にパソコンを渡すか向けるかして、ほかの人は目をそらしてください。
  after: 秘密の手番が終わるとふたたび幕が下り、全員が見てよいタイミングを知らせます。
  hide: "のぞかれそうなときは、Escキーか「画面を隠す」ですぐに幕が下ります。ウィンドウを離れたときや、{seconds}秒間操作がないときも同じです。"
  alone: 1人でCPUと遊ぶときは、幕は下りません。
safe:
  title: うっかりしても大丈夫
  secrets: 見た内容を忘れたら、目のボタンを押しましょう。場が落ち着いていればいつでも、幕の内側で自分の秘密を確認できます。
  deal_again: 見てはいけないものが見えてしまったら、Escキーでメニューを開いて配り直せます。
  saved: ゲームは1手ごとに保存されます。いつやめても、タイトル画面の「つづきから」で同じ場面に戻れます。
  debrief: 終わったあとは感想戦で、すべてのウソを明かしながら振り返れます。過去のゲームは「対戦記録」に残ります。
  tiles:
    secrets: 自分の秘密
    hide: 画面を隠す
    deal_again: 配り直す
    saved: 自動で保存
keys:
  title: キー操作
  all: マウスだけでも、キーボードだけでも、すべての操作ができます。
  focus: 選択中の項目は枠で囲まれます。カードにポインターや枠を合わせると効果が、押せないボタンに合わせるとその理由が表示されます。
  skip: 演出は、クリックかEnterキーで飛ばせます。
  names: 名前の入力には、日本語入力のほか、Ctrl+A、Ctrl+C、Ctrl+X、Ctrl+V（MacではCmd）も使えます。
  list:
    tab: 次の項目／前の項目
    arrows: 枠やスライダーを動かす
    enter: 決定
    escape: 戻る／メニュー／秘密を隠す
    pages: スクロール／ページ送り
    help: 遊び方
    language: 言語の切り替え
    fullscreen: フルスクリーン
credits:
  unofficial: Hot Seatは非公式版で、イラスト、効果音、文章は独自に制作したものです。気に入ったら、ぜひ原作のボードゲームも手に取ってみてください。
  fonts: フォントはLeague Spartan、Lobster、M PLUS 1、BIZ UDPゴシック（いずれもSIL Open Font License）を使用しています。
  licence: Hot Seatはpygame-ceで作られ、MITライセンスで公開されています。
