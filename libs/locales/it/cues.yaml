# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: che | cosa | cos | cosè | chi | qual[e|i] | quando | dove | dov | come | com | quant[o|a|i|e] | perché | xké
  order: >-
    dimmi | dica | dammi | fai | fammi | metti | imposta | aiuta[mi] | chiama | ricorda[mi] | scrivi | elenca | confronta
    | ripeti | suggerisci[mi] | consigliami | accendi | spegni | calcola | traduci | avvisami | parlami | usa | prova
  often: spesso | di solito | solitamente | generalmente | a volte | soprattutto | tradizionalmente
  done: >-
    fatt(o|a) | usat(o|a) | conosciut(o|a) | not(o|a) | costruit(o|a) | situat(o|a) | scritt(o|a) | uscit(o|a)
    | pubblicat(o|a) | servit(o|a) | cott(o|a) | preparat(o|a) | ambientat(o|a) | a base

phrases:
  question:
    - ^ [a | di | da | in | per | con | su | fra | tra] <wh>
    - ^ (c <is> | ci sono | sai | sa | avete | hai (un | una | il | la | dei | delle) | si può | posso | devo) <word>
    - quanto (costa | viene | dura) | (cos | com | qual | dov) <is> | secondo (te | lei | voi) | <is> possibile
    - dimmi di più | saperne di più | (più | maggiori) (info | informazioni | dettagli) | mi chiedo | confronta[re] | differenza tra
    - ^ (descrivi[mi] | ripeti | parlami)
  politeQuestion:
    - ^ ((<canYou> | <canI>) <take> | mi dai)
    - ^ (<canYou> | <canI>) (aprire | mostrar(e|mi) | vedere | prenotare | comprare | ordinare | aggiungere | inviare | fermare | annullare)
  request:
    - ^ <order>
    - ^ (<iWant> | <canYou> | <canI> | devo | ho bisogno | mi serv(e|ono) | cerco | sto cercando) <word>
    - ^ per (favore | piacere | cortesia) <word>
  objection:
    - ma | però | tuttavia | sebbene | tranne | se | purché | a patto | a meno che | basta che | dipende | altrimenti
    - tropp(o|a) | mai | non | nessun[o|a] | neanche | nemmeno | mica
    - forse | magari | eventualmente | più tardi | dopo | prima (di | che | devo | voglio | vorrei) | finché | pensarci
    - odio | orribile | pessim(o|a) | brutt(o|a) | peggio[re] | schifo | car(o|a) | costos(o|a) | fuori budget | già | allergic(o|a)
    - ^ (ha messo mi piace | ha reagito)
    - (hai | ha | hanno) detto
    - (chiedere a | sentire | parlare con) (mio | mia) | cambiato idea | scherz(o|avo) | per (errore | sbaglio)
    # Without its accent "è" (is) is "e" (and): "Ibis è il più caro" remarks, and does not name a second option.
    - e (il | la | <theOne>) (più | meno | che costa) <word>
    - <word> e (a | alle | da | di | dirett(o|a) | senza | oggi | domani)
    # From that day on
    - da (<weekday> | oggi | domani)
    # The "si" of "si paga il volo" is no yes.
    - si (annulla | cancella | elimina | paga | prenota | blocca | attiva | disattiva | rinnova) (il | lo | la | l | da)
    # These may decline or be ironic, and "cancella tutto" may delete or stop.
    - va bene così | a posto | come no | cancella[re] tutto
    # A count, and thanks for a thing, which do not ask for it.
    - uno solo | solo uno | (grazie [mille] | scus(a|i|ami)) (per (il | lo | la | l | i | le | gli) | del | della)
    - (<iWant> | prendo | dammi | mi dia) <spelt> $
    # Without its accent "tè" is "you", and "secondo il medico" quotes him.
    - (a | per | da | ciao | anche) te
    - ^ secondo (il | lo | la | l | i | gli | le) <word>
    # A remark on an option
    - <is> (il | la) (più | meno) <word>
    # What must come first is a condition: "sì, e avvisami prima".
    - prima | innanzitutto
    # The end, which English would read as a yes.
    - fine
    # "Not only X but Y" wants both.
    - non (solo | soltanto)
  searching:
    - altr(o|a|i|e) | divers(o|a|i|e) | simil(e|i) | alternativ(a|e) | altrove
    - ^ [mostra[mi]] (di più | avanti | successiv(o|a|i|e)) $
    - qualcosa <word> | più (opzioni | risultati)
    - ((meno | più) di | (sotto | sopra | entro) [i | gli] | fino a | massimo | max | almeno) (<sign> | <amount>)
    - più economic(o|a) | meno car(o|a)
    - ^ ((dopo | entro) le | prima delle | più (presto | tardi))
    - ^ (solo | soltanto) <word>
  describing:
    - ^ [non] (<theOne> | quell(i|e)) <word>
    - ^ (il | la) (più | meno) <word>
    - ^ (intend(o|evo) | volevo dire | mi riferi(sco|vo) | parl(o|avo) (di | del | della)) <word>
    - (<theOne> | quell(i|e)) (con | dove | di cui | su | sul | sulla)
  stating:
    - ^ (<is> | era | ha | il | lo | la | l | un | uno | una | quest(o|a) | non) <word>
    - ^ (contiene | viene | si (trova | svolge) | parla di | con | senza | <often> | <done> | molto) <word>
    - <word> (<is> | era | sono | viene) (un | uno | una | <often> | <done>)
  praising:
    - ottimo | fantastico | eccellente | perfetto | top | super
  lacking:
    - senza | non | no | mai | nessun[o|a] | niente | esclus(o|a|i|e) | tranne | né | indisponibile
  everyday:
    - <wh> | tu | lui | lei | noi | voi | loro | mi | ti | ci | vi | me | te | su(o|a) | sono | sei | ho | hai | ha
    - prima | dopo | ancora | qui | fuori | dentro | sopra | sotto | verso | tra | fra | più | meno | molto | poco | stess(o|a)
    - ieri | giorno | giornata | notte | settimana | mese | anno | tempo | ora | ore | minut(o|i) | volta | prossim(o|a)
    - grande | piccol(o|a) | lung(o|a) | alt(o|a) | bass(o|a) | nuov(o|a) | vecchi(o|a) | cald(o|a) | fredd(o|a) | facile | liber(o|a) | migliore
    - famiglia | amic(o|a|i) | gente | uomo | donna | casa | lavoro | vita | mondo | cose | nome | luc(e|i) | acqua | soldi | telefono
    - essere | avere | fare | fa | andare | va | venire | sapere | dire | dare | mettere | aiuto | bisogno
