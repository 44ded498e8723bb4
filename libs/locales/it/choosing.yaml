# What stands around the name of an option.

words:
  # People leave the accent out, or turn it round. With one, it is never "and".
  is: =è | =é | e
  very: molto | davvero | proprio | assolutamente | più che
  good: bene | benissimo | perfett(o|a) | ottim(o|a) | ideale | ok | okay | giust(o|a) | fantastic(o|a) | eccellente
  appealing: <good> | buon(o|a) | meglio | migliore | interessante | adatt(o|a)
  seems: <is> | sarà | sarebbe | [mi] (sembra | pare)
  goes: '[mi | ci] (va | vanno | andrà | andrebbe | sta) [<very>] (bene | benissimo)'
  forMe: (per | a) (me | noi)
  iWant: >-
    [io] (voglio | vorrei | volevo | desidero | preferisco | preferirei | gradirei) | vogliamo | vorremmo | preferiamo
    | mi piacerebbe
  canYou: '[mi | ci] (puoi | può | potete | potresti | potrebbe)'
  canI: posso | potrei | possiamo
  take: prendere | scegliere | selezionare | avere | provare | tenere | fare | confermare | dar(e|mi)
  # Not "piano", since "primo piano" is a floor.
  things: >-
    volo | hotel | albergo | camera | stanza | posto | orario | appuntamento | data | giorno | treno | autobus | auto
    | biglietto | tariffa | viaggio | tavolo | ristorante | negozio | indirizzo | pacchetto | abbonamento
    | prodotto | modello | versione | taglia | colore | offerta | ordine | prenotazione | conto | account | carta
    | fattura | file | documento | nota | pagina | report | link | articolo | libro | film | spettacolo | canzone
    | album | video | ricetta | piatto | bevanda | riunione | evento | corso | medico | servizio | metodo | argomento

phrases:
  choosing:
    - <iWant> | mi (piace | interessa | serve)
    - (<iWant> | <canI> | <canYou>) [<take>]
    - '[io] (prendo | prenderò | prenderei | scelgo | sceglierei | seleziono | provo | confermo) | prendiamo | scegliamo | proviamo'
    - prendi | scegli | seleziona | dammi | [mi] dia | mi dai | facciamo | meglio | ho (scelto | detto)
    - (vada | opto | opterei | ok | va bene) per | (vado | vai | andiamo | procedi | procedo | procediamo) (con | col)
    - <goes> | =è | la mia scelta <is> | sono interessat(o|a) (a | al | all | alla)
  chosen:
    - <goes> [<forMe>] | può andare
    - <seems> [<very>] [il | la | l] <appealing> [<forMe>]
    - <seems> (un | una | la | l) (buona | ottima) (scelta | opzione | idea) | <is> la scelta (giusta | migliore)
    - mi (piace [molto | di più] | interessa | convince) | fa al caso mio | <is> [proprio] <theOne> che (voglio | cercavo | mi serve)
  refusing:
    - '[ma | no] non | senza | tranne | eccetto | salvo | meno | a parte | né | niente | fuorché'
    - qualsiasi [cosa] (tranne | ma non) | salta | dimentica | (invece | al posto) (di | del | dell | della) | anziché | piuttosto che
  refused:
    # Only at the end, or "no glutine" would be a no and then a pick.
    - ([proprio | assolutamente] no | per niente | mai) $
    - non (mi (piace | interessa | convince | va) | va bene | l(o|a) voglio)
  article:
    - il | lo | la | l | i | gli | le | quel | quell | <theOne> | quest(o|a)
  indefinite:
    - un | uno | una | mio | mia | miei | mie | nostr(o|a) | tu(o|a) | vostr(o|a)
  linking:
    - con | col | di | d | del | dello | della | dell | dei | degli | delle | da | dal | dalla | a | al | allo | alla | all | ai | alle
    - in | nel | nella | su | sul | sull | sulla | per | chiamat(o|a) | che (ha | <is> | costa | parte | si chiama)
  noun:
    - <theOne> | quell(i|e) | <entry> | opzioni | pannello | widget | pulsante | lista | elenco
  thing:
    - <things>
  and:
    - e | ed | & | + | [e] anche | inoltre
  alongWith:
    - (insieme | assieme) (a | al | all | alla)
  or:
    - o | oppure | / | vs
  instead:
    - ma [piuttosto] | bensì
  then:
    - poi | dopodiché | e dopo
  correcting:
    - '[no,] (aspett(a|i) | scus(a|i|ami) | ops | anzi | in realtà | invece | cioè)'
    - '[no,] (intend(o|evo) [dire] | volevo dire | ho cambiato idea | ho sbagliato | mi correggo | ripensandoci)'
  # A verb opens its clause. Elsewhere "mostra", "visita" and "modifica" are nouns.
  verb:
    - >-
      ^ ((apri[re|te|mi|lo|la|rlo|rla] | apra) {verb=open} | (mostra[re|te|mi|lo|la|rmi] | mi (mostri | fai vedere) | fammi vedere) {verb=show}
      | (vedere | vedi | visualizza[re|lo|la]) {verb=view} | (vai | andare | portami) (a | al | all | alla | ai | alle | su) {verb=go to}
      | cerca[re|mi|lo|la] {verb=search} | trova[re|mi|lo|la] {verb=find} | crea[re|mi|lo|la] {verb=create}
      | spiega[re|mi|lo|la|rmi] {verb=explain})
    - >-
      ^ (guardare {verb=watch} | (riprodu(ci|rre) | ascolta[re]) {verb=play} | legg(i|imi|ere) {verb=read}
      | (controlla[re] | verifica[re]) {verb=check})
    - >-
      ^ ((prenota[re|te|mi|lo|la|rlo|rla] | prenot(o|i)) ({verb=book} | {verb=reserve})
      | (compra[re|mi|lo|la] | compro | acquista[re|lo|la] | acquisto) ({verb=buy} | {verb=purchase})
      | (ordina[re|mi|lo|la] | ordino) {verb=order} | noleggia[re] {verb=rent} | aggiung(i|ere|ilo|ila|imi|a) {verb=add}
      | (paga[re|lo|la] | pago) {verb=pay} | fissa[re] {verb=schedule} | rinnova[re|lo|la] {verb=renew})
    - >-
      ^ (elimina[re|lo|la|rlo|rla] {verb=delete} | cancella[re|lo|la|rlo|rla] ({verb=delete} | {verb=cancel})
      | (rimuov(i|ere|ilo|ila) | togli[ere|lo|la]) {verb=remove} | (annulla[re|te|lo|la|rlo|rla] | disdi(ci|re|cilo|cila)) {verb=cancel}
      | chiud(i|ere|ilo|ila) {verb=close} | archivia[re|lo|la] {verb=archive} | nascond(i|ere) {verb=hide}
      | blocca[re|lo|la] {verb=block})
    - >-
      ^ (modifica[re|lo|la] ({verb=edit} | {verb=change}) | cambia[re|lo|la] {verb=change} | aggiorna[re|lo|la] {verb=update}
      | rinomina[re] {verb=rename} | sposta[re|lo|la] {verb=move} | copia[re] {verb=copy} | sostitui(sci|re) {verb=replace}
      | ripristina[re] {verb=restore} | reimposta[re] {verb=reset})
    - >-
      ^ ((invia[re|mi|lo|la] | manda[re|mi|lo|la]) {verb=send} | condivid(i|ere) {verb=share} | salva[re|lo|la] {verb=save}
      | scarica[re|lo|la] {verb=download} | esporta[re] {verb=export} | importare {verb=import} | stampa[re|lo|la] {verb=print}
      | installa[re] {verb=install} | traccia[re] {verb=track} | rimborsa[re] {verb=refund})
    - >-
      ^ (avvia[re|lo|la] {verb=start} | riavvia[re] {verb=restart} | (attiva[re|lo|la] | abilita[re]) {verb=enable}
      | (disattiva[re|lo|la] | disabilita[re]) {verb=disable} | sblocca[re] {verb=unlock} | approva[re] {verb=approve})
  it:
    - quest(o|a) [qui | qua] | <theOne> [lì | là]
    # The pronoun is part of its verb.
    - april(o|a) | mostral(o|a) | spiegal(o|a) | prenotal(o|a) | compral(o|a) | eliminal(o|a) | cancellal(o|a) | annullal(o|a) | annullarl(o|a)
  again:
    - "[fallo] (ancora [una volta] | di nuovo | un'altra volta) | rifallo | rifai | la stessa cosa"
  inList:
    - in | di | da | su | tra | nel | nella | nei | nelle | del | della | dei | delle | dal | dai
  inChat:
    - (in | nella | della | dalla) (chat | conversazione)
  inEarlierList:
    - '((della | nella | dalla) (lista | pagina | ricerca) | (dell | nell | dall) elenco | dei risultati) (precedent(e|i) | di prima) {back=1}'
    - '(di prima | di poco fa) {back=1}'
    - '(della | nella | dalla) (prima {place=1} | {place:ordinal}) (lista | pagina | ricerca) | (a | di) pagina {place:number}'
