# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: qual | quais | quem | quando | onde | aonde | como | quant(o|a)[s] | porque | pq | cadê | oq
  order: >-
    diz | diga | fala | fale | conte | dá | dê | faz | faça | põe | ponha | coloca | coloque | bota | ajud(a|e) | lig(a|ue) | desliga
    | desligue | cham(a|e) | lembr(a|e) | avis(a|e) | escrev(e|a) | aument(a|e) | diminu(i|a) | traz | traga | deix(a|e) | us(a|e)
    | inclu(i|a) | calcul(a|e) | traduz[a] | recomend(a|e) | sugira | verifi(ca|que) | envi(a|e) | mand(a|e) | procur(a|e)
    | fazer | colocar | ligar | desligar
  done: feit(o|a) | usad(o|a) | basead(o|a) | conhecid(o|a) | escrit(o|a) | localizad(o|a) | servid(o|a) | cozid(o|a) | rechead(o|a)

phrases:
  question:
    - ^ [a | de | em | com | por | para | pra | até] (<wh> | que | q)
    - ^ o (que | q)
    - ^ (há | tem | tens | existe[m] | sabe[s] | será que | <you> <word> | posso | podemos | é (possível | verdade que))
    # Not "pode", which without a question mark gives leave: "pode confirmar".
    - ^ (poderia | consegue[s] | dá (para | pra))
    - (me (fala | fale | conta) [mais] | (fala | fale) me | mais (informações | info | detalhes)) [de | do | da | sobre] | <iWant> saber | compar(a|e|ar) | diferença entre
    - quant(o|a)[s] | qual | quais
    - ^ (repete | repita | descrev(e|a))
  politeQuestion:
    - ^ (<canYou> | <canI>) [por favor] <take>
    - ^ (<giveMe> | pode ser)
    - ^ (<canYou> [por favor] (abrir | mostrar | reservar | marcar | agendar | comprar | pedir | adicionar | enviar | mandar) | <canI> ver)
    - ^ (por favor | [se] faz favor) $
  request:
    - ^ [me] <order>
    - ^ (<iWant> | <iWill> | <canYou> | <canI> | [eu] tenho [que | de] | me) <word>
    - ^ (procuro | (estou | tô | estamos) (procurando | à procura | tentando | a tentar))
    - ^ por favor <word>
  objection:
    - mas | porém | contudo | embora | só que | exceto | a não ser | a menos que | se | caso | senão | desde que | contanto | depende
    - <not> | nem | nunca | jamais | demais | demasiado | (muito | é | tá | está) <dear> | caríssim(o|a)
    - talvez | se calhar | quem sabe | mais (tarde | logo) | ainda | antes (de | disso) | até que | pois (não | sim)
    # A length of time is no time of day.
    - em <word> <hours>
    - primeiro (tenho | quero | preciso | vou) | pensar | (ver | falar | confirmar) com [o | a] (meu | minha) | perguntar
    - odeio | detesto | horrível | terrível | ruim | mau | pior | péssim(o|a) | fei(o|a) | alérgic(o|a) | orçamento
    - já (tenho | tem | fui | conheço | deu | está | tá | era | falei) | (obrigad(o|a) | valeu | desculp(a|e)) pel(o|a)
    # "Tá bom já" has had enough, "tá aí" asks who is there, and "bom domingo" is a wish.
    - (tá | está) (bom já | aí) | bom <weekday>
    # What must come first is a condition: "sim, e me avisa antes".
    - <order> [me] (antes | primeiro) | (antes | primeiro) [me] <order>
    - (antes | primeiro | previamente | de antemão) $
    - <you> (disse | falou) | disseste | brincadeira | brincando | a brincar | por engano | sem querer | mudei de ideia | desfazer
    - ^ (curtiu | gostou | adorou | reagiu)
    # Without its accent "é" is "and", so these may ask or state: "a segunda é quanto", "o Ibis é o mais caro".
    - é (<wh> | o que | paga | (o | a) (mais | menos) | mais | menos)
    # "Quero dois" may be a count.
    - (<iWant> | <giveMe> | levo | só | apenas | seria) <anyNumber> $
    # "Um voo mais barato" is a search, "segundo o Ibis" quotes it, and "o quarto" may be the room.
    - (um | uma) [<word>] <superlative>
    - ^ segundo (o | a) <word>
    - reserv(a|e|ar) o quarto $
    # The most recent one, wherever it stands.
    - últim(o|a) (pedido | encomenda | fatura | boleto | reserva | viagem | consulta | versão | modelo)
    # "À segunda" is on Mondays.
    - ^ =à <ordinal>
    # "Not only X but Y" wants both.
    - <not> (só | apenas | somente)
  searching:
    - outr(o|a)[s] | diferente[s] | alternativas | parecid(o|a)[s] | semelhante[s]
    - ^ (mais | próxim(o|a)[s] | seguinte) $
    - (algo | algum | alguma) <word>
    - mais (opções | resultados) | ((menos | mais | abaixo | acima) de | até | no máximo) (<sign> | <amount>)
    - ^ (<superlative> | mais tarde | (antes | depois | a partir) (de | das | do))
  describing:
    - ^ [não] [é | era] (<the> | ess(e|a) | aquel(e|a)) (de | do | da | com | sem | mais | menos) <word>
    # "O que" is also "what".
    - ^ [não] [é | era] (a | ess(e|a) | aquel(e|a)) (que | onde) <word>
    - ^ (o | a) <word> $
    - ^ ([não] me refiro | refiro-me | (estou | tô) (falando | a falar | pensando)) <word>
    - ^ [não] (um[a] (de | da | do | que | com) | a opção) <word>
  stating:
    - ^ (são | era | foi | leva | contém | trata | vem | costuma | com | sem | sobre | de) <word>
    - ^ é (um | uma | de | do | da | muito | <done>)
    - ^ (<the> | um | uma | est(e|a) | ess(e|a)) <word> (é | era | foi | leva | que)
    - ^ (tem (um | uma | muit(o|a)[s]) | normalmente | geralmente | muito | <done>)
    - <word> <done> (em | no | na | por | com | de | como | para)
  praising:
    - ótimo | óptimo | excelente | perfeito | bom | top | super
  lacking:
    - <not> | sem | nem | nunca | exceto | livre de | indisponível | esgotad(o|a)
  everyday:
    - <wh> | que | te | me | lhe | tem | há | ser | estar | ter | fazer | ir | dar | dizer | saber | para | pra | <you>
    - antes | depois | aqui | ali | lá | fora | dentro | tudo | nada | algo | mais | menos | muito | pouco
    - hoje | amanhã | ontem | manhã | tarde | noite | dia[s] | semana | mês | ano[s] | hora[s] | minuto[s] | tempo | vez | próxim(o|a)
    - grande | pequen(o|a) | nov(o|a)[s] | velh(o|a) | long(o|a) | curt(o|a) | alt(o|a) | baix(o|a) | livre | melhor | bom | boa
    - família | amig(o|a)[s] | gente | casa | trabalho | vida | mundo | coisa[s] | nome | luz[es] | água | comida | dinheiro | telefone | carro
    # These are a slip of the finger away from an ordinal.
    - quito | quita | segura | seguro | seguida | quartzo | sesta | dízimo
