# What stands around the name of an option.

words:
  not: não | naum | ñ
  very: muito | mto | bem | bastante | super | totalmente | realmente | mesmo | tudo
  good: >-
    bom | boa | bons | boas | bem | ótim(o|a)[s] | óptim(o|a) | perfeit(o|a)[s] | excelente | ideal | maravilhos(o|a)
    | cert(o|a)[s] | corret(o|a)[s] | correct(o|a) | adequad(o|a) | ok | legal | fixe | bacana | top
  is: é | eh | são | está | tá | estão | fica | será | seria
  seems: <is> | [me] parece[m] | parece-me | soa
  suits: '[me] (serve | agrada | interessa | atende | convém) | (serve | agrada | interessa | convém) me | dá (jeito | certo)'
  forMe: (para | pra | por) (mim | nós | a gente)
  you: você | vc | vocês | vcs | tu
  iWant: >-
    [eu] (quero | qro | kero | queria | queremos | prefiro | preferia | preferimos | desejo | pretendo | (vou | vamos) querer
    | (preciso | precisamos | gostaria | gostava | gostaríamos) [de | do | da])
  iLike: '[eu] (gosto | gostei | gostamos) [mais | muito] (de | do | da)'
  iWill: '[eu] (vou | vamos) | bora'
  canYou: '[<you>] (pode[s|m] | poderia | podia | consegue[s]) [me] | dá (para | pra) | tem como'
  canI: '[eu] (posso | podemos)'
  take: escolher | selecionar | seleccionar | pegar | levar | usar | experimentar | confirmar | dar | (ficar | seguir | continuar) com | ir (de | com)
  giveMe: me (dá | dê | vê | traz) | (dá | dê | traz | traga) me
  # Not "vez", "via", "classe", "hora", "dia", "lugar", "prato" or "mão", which make idioms with an ordinal.
  things: >-
    voo | hotel | assento | horário | consulta | data | trem | comboio | ônibus | autocarro | carro | bilhete | passagem
    | tarifa | viagem | mesa | restaurante | loja | unidade | endereço | morada | plano | pacote | produto | modelo
    | versão | tamanho | cor | oferta | pedido | encomenda | reserva | conta | cartão | fatura | boleto | arquivo | ficheiro
    | documento | nota | relatório | link | artigo | livro | filme | sessão | música | álbum | vídeo | receita | bebida
    | reunião | evento | curso | médic(o|a) | serviço | método | assunto

phrases:
  choosing:
    - '<iWant> | <iLike> | me (interessa | agrada)'
    - '[eu] (escolho | seleciono | levo | pego | confirmo | aceito | disse | falei | opto (por | pel(o|a)))'
    - '[eu] ((fico | ficamos | ficarei) com | (vou | vamos) (de | com | no | na | pel(o|a)))'
    - '[<iWill> | <iWant> | <canI> | <canYou>] <take> | <iWill> | <canYou> | <canI>'
    - <giveMe> | pode ser | escolh(e|a) | selecion(e|a)
    - '[eu] ((estou | tô) interessad(o|a) | tenho interesse) (em | no | na) | (me refiro | refiro-me) (a | ao)'
    # Without its accent "é" is "and", so by itself it chooses nothing.
    - eh | era | seria | tem (que | de) ser | (acho | creio) (que | q) é | [a] minha (escolha | resposta) é
    - ^ =é <the>
    - só | somente | apenas
  chosen:
    - '<seems> ([<very>] <good> | [o | a] melhor | interessante) [<forMe>]'
    - '<seems> [uma | a] (boa | melhor | ótima | excelente) (opção | escolha | ideia)'
    - <suits> | funciona | pode ser | mesm(o|a)
    - '(é | era) (o | a) que (<iWant> | [eu] (procuro | procurava)) | é [a] minha escolha'
  refusing:
    - <not> | nem | sem | menos | exceto | excepto | tirando | fora | (mas | e) <not> | qualquer [um[a]] (menos | exceto)
    - '[eu] <not> (<iWant> | <iLike> | é | era) | esquece | esqueça | dispenso | nada de'
    - (em vez | ao invés | no lugar) (de | do | da)
  refused:
    - '[eu | melhor | também | já] <not> [<iWant> | <suits> | gosto | gostei | dá | é | era] | nem pensar | de jeito nenhum'
  article:
    - <the> | est(e|a)[s] | ess(e|a)[s] | aquel(e|a)
  indefinite:
    - um | uma | uns | umas | meu[s] | minha[s] | noss(o|a) | seu | sua
  # Not "no" (in the), since "no Hilton" may be English, nor "para", since "para a música" stops it.
  linking:
    - de | do | da | dos | das | com | em | na | ao | por | pel(o|a) | sobre | chamad(o|a)
    - que (tem | é | está | custa | sai | diz | leva | inclui | se chama)
  noun:
    - <entry> | opções | painel | widget | botão | lista
  thing:
    - <things>
  and:
    - e | & | + | também | tb | tbm
  alongWith:
    - junto com | juntamente com | bem como | assim como
  # "Nem" is a refusal of its own.
  or:
    - ou | / | vs | versus
  instead:
    - mas [sim] | e sim
  then:
    - e depois [disso] | em seguida
    # Elsewhere it puts off: "o Ibis depois".
    - ^ depois [disso]
  correcting:
    - '[não,] (espera | espere | pera | peraí | desculp(a|e) | opa | ops | na verdade | aliás | ou melhor | ou seja)'
    - '[não,] (digo | (quer | quis | queria) dizer | me enganei | enganei-me | errei | pensando (bem | melhor) | mudei de ideia)'
    - ^ melhor
  verb:
    - '[me] abr(e|a|ir) [me] {verb=open} | [me] mostr(a|e|ar) [me] {verb=show} | (ver | visualizar) {verb=view}'
    - (ir | vai | vá) (para | pra | pro | ao) {verb=go to} | (busc(a|ar) | busque | pesquis(a|e|ar) | procur(a|e|ar)) {verb=search}
    - (encontr(a|e|ar) | ach(e|ar)) {verb=find} | cri(a|e|ar) {verb=create} | [me] (explic(a|ar) | explique) [me] {verb=explain}
    - (toc(a|ar) | toque | reproduzir) {verb=play} | (ler | leia) {verb=read} | (reserv(a|e|ar) | marc(a|ar) | marque) {verb=book}
    - compr(a|e|ar) {verb=buy} | (pedir | encomendar) {verb=order} | (pag(a|ar) | pague) {verb=pay} | alugar {verb=rent}
    - (adicion(a|e|ar) | acrescent(a|e|ar)) {verb=add} | agend(a|e|ar) {verb=schedule} | renov(a|e|ar) {verb=renew}
    - (apag(a|ar) | apague | exclu(i|a|ir) | delet(a|e|ar) | elimin(a|e|ar)) {verb=delete} | remov(e|a|er) {verb=remove}
    - (cancel(a|e|ar) | anul(a|e|ar)) {verb=cancel} | fech(a|e|ar) {verb=close} | arquiv(a|e|ar) {verb=archive}
    - (rejeit(a|e|ar) | recus(a|e|ar)) {verb=reject} | aprov(a|e|ar) {verb=approve} | edit(a|e|ar) {verb=edit}
    - (alter(a|e|ar) | mud(a|e|ar) | trocar) {verb=change} | atualiz(a|e|ar) {verb=update} | (renomear | renomeie) {verb=rename}
    - mov(e|a|er) {verb=move} | copi(e|ar) {verb=copy} | devolv(e|a|er) {verb=return} | (rastrear | rastreie) {verb=track}
    - '[me] (envi(a|e|ar) | mand(a|e|ar)) [me] {verb=send} | (compartilh(a|e|ar) | partilh(a|e|ar)) {verb=share}'
    - (salv(a|ar) | guard(a|e|ar)) {verb=save} | (baix(e|ar) | descarregar) {verb=download} | imprim(e|a|ir) {verb=print}
    - inici(a|e|ar) {verb=start} | execut(a|e|ar) {verb=run} | reinici(a|e|ar) {verb=restart} | instal(a|e|ar) {verb=install}
    - ativ(a|e|ar) {verb=enable} | desativ(a|e|ar) {verb=disable} | bloquear {verb=block} | desbloquear {verb=unlock}
  it:
    - isso | isto | ele | ela | (ess(e|a) | est(e|a)) [aí | aqui] | aquel(e|a)
    # "Abre-o", "reservá-la"
    - (o | a | lo | la) $
  again:
    - '[(faz | faça) [isso | o mesmo] | o mesmo] (de novo | outra vez | novamente | mais uma vez)'
  inList:
    - em | no | na | nos | nas | de | do | da | dos | das
  inChat:
    - (do | no | da lista do) chat | da conversa
  inEarlierList:
    - '(((da | na) (lista | página | busca | pesquisa) | das opções | dos resultados) (anterior[es] | de antes) | da outra lista) {back=1}'
    - '(de antes | de há pouco | que [<you>] [me] (mostrou | mostraste | deu | falou) antes) {back=1}'
    - '(da | na) ({place:ordinal} (lista | página | busca | pesquisa) | lista original {place=1} | página {place:number})'
