# Courtesy, and phrases that are a message in themselves.

words:
  thanks: '[muito] (obrigad(o|a) | obrigadão | brigad(o|a) | obg | obgd | grat(o|a)) | valeu | vlw | agradeço'
  hello: oi[e] | olá | bom dia | boa (tarde | noite)
  accurate: <good> | verdade | exato | certinho | em ordem
  # Not "para", which before most words is "for".
  halt: cancel(a|e|ar) | anul(a|e|ar) | abort(a|e|ar) | parar | pare | interromp(e|a|er) | encerr(a|e|ar) | terminar | stop
  wantYouTo: <canYou> | <iWant> | <iWill> | tem (que | de)
  task: '[o | a | est(e|a) | ess(e|a)] [últim(o|a)] (ação | processo | solicitação | comando | tarefa | operação) [atual | anterior]'
  listName: lista | opções | menu | resultados | sugestões
  theList: '[<the> | est(e|a)[s] | ess(e|a)[s]] <listName>'
  to: à[s] | ao[s] | (para | pra) [<the>] | pro[s] | pras
  earlier: anterior[es] | de antes | original
  goBack: '[<iWant> | <iWill> | <canI> | <canYou>] (voltar | retornar | regressar) | volt(a|e) | de volta'
  these: dess(e|a)s | dest(e|a)s | del(e|a)s | dos (dois | três | anteriores) | das (duas | três | anteriores) | (das | dessas | destas) opções
  aMoment: '[só] um (momento | momentinho | segundo | segundinho | seg | minuto | minutinho | instante | pouco | bocado)'

phrases:
  please:
    - por favor | porfavor | por gentileza | [se] faz favor | sff | pf | pfv | pfvr | pff | plis | please | pls | 🙏
    - se [for] possível | se (puder | não se importa)
  courtesy:
    - '<thanks> [por tudo | (pela | a) [sua | tua] (ajuda | atenção)]'
    - <hello> [a tod(o|a)s] | moç(o|a) | senhor[a] | bot
    # Small talk, and "that is all", which agree to nothing.
    - (<hello> | opa | e aí), (tudo (bem | bom | certo) | beleza | blz) | ([tá | está] tudo bem | é isso), <thanks> | tudo ótimo
    - (tchau | adeus | até (logo | mais) | abraço[s] | cumprimentos) $
    - '[e] (é | era | seria) (só [isso] | tudo) [por (hoje | enquanto | agora)] | só isso | mais nada'
    - ah[h] | oh | ahn | hum[m] | hm[m] | opa | ops | olha | desculp(a|e)
    # "Para já" is "for now", and no stop.
    - então | aí | já | agora [mesmo] | para (já | agora) | por (enquanto | agora) | afinal | na verdade | <forMe> | eu
    - '[eu] (acho | creio | penso) (que | q)'
    - '[eu] acho $'
    # By themselves these are only "well…".
    - ^ (bom | bem)
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  # Not "pois não", which is a yes in Brazil and a no in Portugal.
  'yes':
    - sim | simm[m] | siim | aham | uhum | yes | 👍 | 👌 | ✅ | ✔
    - (claro | lógico | óbvio) (que | q) sim | com certeza | sem (dúvida | problema[s]) | certamente | exat(o|amente) | exactamente | afirmativo | positivo
    - '[é] isso (mesmo | aí) | é isso | é ess(e|a) [mesm(o|a)] | ess(e|a) mesm(o|a) | [é] (exatamente | isso) [o] que <iWant>'
    - sim, (ess(e|a) | isso) $
    # After a name, these would describe it: "azul claro", "o Ibis fechou".
    - ^ (claro | correto | lógico | óbvio | combinado | fechado | fechou | manda (ver | bala))
    - ^ (isso | s | ss | pode | quero | bora | força | confirmar | confirma | aceitar) $
    - '[eu] (confirmo | aceito | aprovo | concordo | autorizo) | confirmad(o|a) | [estou] de acordo | tenho [a] certeza'
    - pode ser | (pode[s] | quero | é) sim | pode[s] (confirmar | fazer | seguir | prosseguir | avançar | ir) | avança | avance | prossiga | (vá | vai | siga) em frente | (faz | faça) isso
    - '(confirmo | [<iWant> | pode] confirmar) (a | o) (consulta | reserva | marcação | pedido | encomenda | compra)'
    - '[isso | tudo] <seems> [<very>] <accurate> [<forMe>] | tudo (certo | certinho | ok | perfeito) | <forMe> [<is>] <good>'
    - '[isso] <suits> | [é uma] (boa | ótima) ideia | [<you>] (tem | tens) [toda a] razão | [a] [minha] resposta é sim'
    - '[eu] (quero | vou querer | vou levar | fico com) (ess(e|a) | est(e|a))'
  okay:
    - ok | okay | okk | oki | perfeito | ótimo | óptimo | excelente | maravilha | muito bem | blz
    - ^ (certo | beleza | legal | fixe | joia | top | pronto | tudo bem)
    # Elsewhere "tá" is "is", and "show" a concert.
    - ^ (tá | show [de bola]) $
  'no':
    - <not> | nãoo[o] | negativo | 👎 | ❌
    - ^ (n | nn | no | nope | passo | dispenso | quero não) $
    - (claro | acho | lógico) (que | q) não | (melhor | agora | hoje | ainda | já | por enquanto | prefiro) não
    - de (jeito nenhum | (forma | maneira) (alguma | nenhuma)) | nem pensar | nunca | jamais
    - '[eu] <not> (quero [mais] | precisa | preciso | concordo | tenho interesse | é (preciso | necessário) | faça isso | por (agora | enquanto))'
  stop:
    - '[<wantYouTo>] <halt> [[com] isso | <task> | o que [<you>] (está | tá | estás) (fazendo | a fazer)] | <iWant> que [<you>] (pare[s] | cancele[s])'
    - (cancel(a|e) | anul(a|e)) (o | a) $
    - para [com isso | aí | <task>] | [<iWant>] sair | [eu] desisto | 🛑
    - (esquece | esqueça) [isso] | deixa (pra | para) lá | deixa (quieto | estar) | [já] (chega | basta) [disso]
    - (cala | cale) (a boca | te | se) | silêncio | [fica | fique] quiet(o|a) | (para | pare) de falar | sh(h|hh|hhh)
  stopChoosing:
    - '[<wantYouTo>] (<halt> | esquec(e|a|er) | descart(a|e|ar)) (isto | tudo [isso] | <theList> | a (seleção | escolha))'
    - '[<wantYouTo>] ((começar | começa | comece) (de novo | outra vez | do (zero | início)) | recomeç(a|ar))'
  keepChoosing:
    - '[<iWant>] continu(a|e|ar) [escolhendo | a escolher | vendo | a ver]'
    # These agree too, but never to cancelling.
    - pode[s] (seguir | prosseguir | avançar) | avança | avance | prossiga | (vá | vai | siga) em frente
    - <not> (pare[s] | cancel(a|e|es))
  return:
    - '<goBack> [atrás] [<to> <listName>]'
    - '<goBack> <to> <listName> <earlier> {back=1}'
    - continu(a|e|ar) com <theList> | (retomar | reabrir) <theList>
    - '([me] (mostr(a|e|ar) | repet(e|ir) | repita) [me] | [<iWant>] ver) <theList> [de novo | outra vez | novamente] | <theList> (de novo | outra vez)'
    - quais eram [mesmo] <theList> | onde [é que] (estávamos | paramos | íamos)
    - (o | a) outr(o|a) de antes
  returnTo:
    - <goBack> <to>
  other:
    - (o | a) outr(o|a) [opção]
  wrong:
    - (ess(e|a) | est(e|a) | isso) <not> | <not> (é | era) (ess(e|a) | est(e|a) | isso) [não] | [opção] errad(o|a) | incorret(o|a) | falso
    - '[isso] (<is> (errad(o|a) | incorreto) | <not> <is> <accurate>) | [<you>] (errou | entendeu errado) | me enganei | enganei-me | errei'
    - <not> (é | era | foi) (isso | o) que (<iWant> | [eu] (disse | pedi | quis dizer))
  rejection:
    - '[<not> (<iWant> | <iLike> | é)] nenhum[a] [opção | <these>] [<suits>] | nada (disso | disto)'
    - nem (um nem outro | uma nem outra) | (ess(e|a)s | est(e|a)s) <not>
    - outra coisa | algo (mais | diferente)
    - '[o] que mais [[<you>] (tem | tens | têm) | há]'
    - '[<not>] (tem | tens | há) (outra coisa | mais alguma [coisa | opção] | (outras | mais) opções | [alguma] outra opção) | [alguma] outra opção'
  hesitation:
    - hum[m] | hm[m] | hmmm | ahn | 🤔
    - '[eu] [ainda] <not> (sei | tenho [a] certeza | decidi) [qual | ainda] | sei lá | talvez | se calhar | (estou | tô) (em | na) dúvida'
    - '[espera | espere | aguarde | pera | <giveMe>] <aMoment> | (espera | espere | pera) [aí] | peraí | calma'
    - (já | depois) [eu] [te] confirmo
    # "Para depois" is no stop.
    - (deixa [eu | me] | deixe-me | vou) (pensar | ver) | (estou | tô) (pensando | a pensar) | para depois
    # It puts off, and is no "then": "depois de terça" is not Tuesday.
    - depois (de | do | da | das)
  optOut:
    - '[<iWant>] [me] (descadastrar | desinscrever) | descadastre-me'
