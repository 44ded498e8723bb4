# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: qué | q | cuál[es] | quién[es] | cuándo | dónde | adónde | cómo | cuánt(o|a)[s] | porqué | xq
  order: >-
    di[me] | dile | diga[me] | decime | da[me] | pon[me|le] | ponga | haz[me] | haga | ayúdame | ayuda | llam(a|e|ar)[me]
    | recuérda[me] | recuerde | avísame | escrib(e|ir)[me|le] | cuéntame | enciend(e|a) | prende | apag(a|ue|ar) | sube | baja | trae[me]
    | deja | déjame | usa | incluye | calcula | traduce | recomiéndame | sugiere | consigue | revisa | comprueba | poner | hacer
    | envía[me|le] | manda[me|le] | busca[me]
  # What follows "si" when it is "if", and seldom when it is "sí".
  supposed: >-
    no | es | son | está[n] | hay | fuera | tiene[s|n] | incluye | queda[n] | cuesta | vale | sale | llega | sigue | puede[s|n]
    | puedo | se | me | te | le | acaso
  done: hech(o|a) | usad(o|a) | basad(o|a) | conocid(o|a) | escrit(o|a) | ubicad(o|a) | servid(o|a) | cocinad(o|a) | rellen(o|a)

phrases:
  question:
    - ^ [a | de | en | con | por | para | desde | hasta] <wh>
    - ^ (hay | tiene[s|n] | tenés | sabe[s|n] | existe | puedo | podemos | se puede | <canYou> | es (posible | verdad que | cierto que))
    - (háblame | cuéntame [más] | más (información | info | detalles)) [de | del | sobre] | <iWant> saber | me pregunto | compar(a|ar) | diferencia entre
    - cuánt(o|a)[s] | cuál[es] | =qué | =cómo | =dónde | =cuándo
    # The verb before its subject asks, with or without the marks.
    - ^ está[n] (<the> | tod(o|a)s | mi[s])
    - ^ (repite | describe[me])
  politeQuestion:
    - ^ (<canYou> | <canI>) [por favor] <take>
    - ^ (<youGive> | me (muestra[s] | enseña[s] | reserva[s]))
    - ^ (<canYou> [por favor] (abrir[me] | mostrar[me] | reservar[me] | comprar | pedir | añadir | agregar | enviar[me] | parar) | <canI> ver)
    - ^ por favor $
  request:
    - ^ <order>
    - ^ (<iWant> | <iWill> | <canYou> | <canI> | <youGive> | tengo [que] | debo | hay que) <word>
    - ^ (busco | (estoy | estamos | ando) (buscando | intentando | tratando))
    - ^ por favor <word>
  objection:
    - pero | aunque | sino | sin embargo | excepto | salvo | a menos que | siempre (que | y cuando) | con tal | depende | en caso de
    - si <supposed> | solo si
    - no | ni | nunca | jamás | tampoco | demasiad(o|a)[s] | muy <dear> | carísim(o|a)
    - quizá[s] | tal vez | a lo mejor | igual | capaz | puede (ser | que) | más (tarde | adelante) | todavía | antes (de | tengo | quiero) | hasta que
    # A length of time is no time of day.
    - en <word> <hours>
    - primero (tengo | quiero | necesito | debo | voy) | pensar[lo] | (consultar[lo] | hablar[lo]) con mi[s] | preguntar[le] a
    - odio | detesto | horrible | terrible | fatal | mal[o|a] | peor | pésim(o|a) | fe(o|a) | asco | alérgic(o|a) | presupuesto
    # "Ya vale" and "ya está bien" say that it is enough, and "venga ya" scoffs.
    - ya (vale | está | lo | la | tengo | he | fui) | (venga | vale) ya
    - (gracias | perdón | perdona | disculpa) por (<the> | lo)
    # What must come first is a condition: "sí, y avísame antes".
    - <order> (antes | primero) | (antes | primero) <order>
    - (antes | primero | previamente | de antemano) $
    # A remark on an option
    - es (el | la) (más | menos) <word>
    - dijiste | dijo | dijeron | broma | por error | sin querer | cambié de (idea | opinión) | deshacer
    - ^ (le (gustó | gusta | encantó) | reaccionó)
    # "Quiero dos" may be a count.
    - (<iWant> | dame | deme | ponme | póngame | <youGive> | me llevo | solo | es | sería) <number> $
    # "Un vuelo más barato" is a search, "vale 20 euros" a price, and "el cuarto" may be the room.
    - (un | uno | una) [<word>] (<superlative> | <cheap>)
    - vale (<sign> | <amount> <currency>)
    - reserv(a|ar)[me] el cuarto $
    # The most recent one, wherever it stands.
    - últim(o|a) (pedido | factura | reserva | viaje | cita | versión | modelo)
    # "Not only X but Y" wants both.
    - no (solo | solamente)
  searching:
    - otr(o|a)[s] | diferente[s] | distint(o|a)[s] | alternativas | parecid(o|a)[s] | similar[es]
    - ^ (más | siguiente[s]) $
    - (algo | algún | alguna) <word>
    - más (opciones | resultados) | ((menos | más | debajo | encima) de | hasta | máximo) (<sign> | <amount>)
    - ^ (<superlative> | más tarde | (antes | después | a partir) (de | del))
  describing:
    - ^ [no] [es | era] (<the> | es(e|a) | aquel[la]) (de | del | que | con | sin | donde | más | menos) <word>
    - ^ (el | la) <word> $
    - ^ ([no] me (refiero | refería) | hablo | estoy (pensando | hablando)) <word>
    - ^ [no] (un(o|a) (de | que | con) | la opción) <word>
  stating:
    - ^ (es | son | era | fue | está[n] en | lleva | contiene | trata | viene | suele | con | sin | sobre | de) <word>
    - ^ (<the> | un | una | est(e|a) | es(e|a)) <word> (es | era | fue | lleva | que)
    - ^ (se (hace | usa | come | sirve | prepara) | tiene (un | una | much(o|a)[s]) | normalmente | muy | <done>)
    - <word> <done> (en | por | con | de | como | para)
  praising:
    - excelente | estupendo | fantástico | genial | perfecto | súper
  lacking:
    - no | sin | ni | nunca | excepto | excluid(o|a) | libre de | agotad(o|a)
    # In a further request, any "si" is a condition. As an objection this would also hold back "sí gracias".
    - si <word>
  everyday:
    - <wh> | te | se | me | le | nos | es | son | hay | ser | estar | tener | hacer | ir | dar | decir | poner | saber | para
    - antes | después | aquí | ahí | allí | fuera | dentro | arriba | abajo | todo | nada | algo | más | menos | mucho | poco
    - hoy | mañana | ayer | tarde | noche | día[s] | semana | mes | año[s] | hora[s] | minuto[s] | tiempo | vez | próxim(o|a)
    - grande | pequeñ(o|a) | nuev(o|a)[s] | viej(o|a) | larg(o|a) | cort(o|a) | alt(o|a) | baj(o|a) | libre | mejor | buen(o|a)
    - familia | amig(o|a)[s] | gente | casa | trabajo | vida | mundo | cosa[s] | nombre | luz | luces | agua | comida | dinero | teléfono | coche
    # These are a slip of the finger away from an ordinal.
    - carta | quito | quita | primo | prima | secta | segura | seguida | ternera | cuarzo
