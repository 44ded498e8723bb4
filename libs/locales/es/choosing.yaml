# What stands around the name of an option.

words:
  very: muy | bastante | súper | totalmente | realmente | completamente | absolutamente | todo
  good: >-
    bien | buen(o|a)[s] | perfect(o|a)[s] | genial | excelente | estupend(o|a) | fenomenal | fantástic(o|a) | ideal
    | maravillos(o|a) | correct(o|a)[s] | adecuad(o|a) | ok | chévere | bárbaro | guay
  seems: es | son | está[n] | suena[n] | [me | nos] parece[n] | se ve[n] | será | sería | estaría
  suits: >-
    (me | nos) (gusta[n] [más | mucho] | encanta[n] | interesa[n] | sirve[n] | conviene | convence | late | apetece | funciona
    | (va | viene | queda | vendría) ([<very>] <good> | mejor))
  forMe: (para | por) (mí | nosotr(o|a)s)
  iWant: >-
    [yo] (quiero | kiero | qiero | queremos | quisiera | quisiéramos | querría | quería | prefiero | preferimos
    | preferiría | necesito | necesitamos | deseo) | (me | nos) (gustaría | encantaría)
  iWill: '[yo] (voy | vamos) a'
  canYou: '[me | nos] (puede[s] | podés | podría[s] | pueden)'
  canI: '[me] (puedo | podemos)'
  take: >-
    elegir | escoger | seleccionar | tomar | coger | usar | probar | confirmar | llevar[me] | dar[me] | poner[me]
    | (quedar[me|nos] | ir | seguir | continuar) con
  youGive: (me | nos) (da[s] | pone[s] | trae[s] | regala[s] | daría[s])
  # Not "vez", "clase", "hora", "día", "lugar", "plato" or "mano", which make idioms with an ordinal.
  things: >-
    vuelo | hotel | habitación | asiento | horario | turno | cita | fecha | tren | autobús | bus | coche | carro | auto
    | billete | boleto | pasaje | tarifa | viaje | mesa | restaurante | sitio | tienda | sucursal | dirección | plan
    | paquete | producto | modelo | versión | talla | tamaño | color | oferta | pedido | reserva | reservación | cuenta
    | tarjeta | factura | archivo | documento | nota | informe | reporte | enlace | artículo | libro | película
    | canción | álbum | vídeo | receta | bebida | reunión | evento | curso | doctor[a] | servicio | método | tema

phrases:
  choosing:
    - '<iWant> | <suits>'
    - '[yo] (elijo | escojo | selecciono | tomo | tomaré | cojo | pido | confirmo | acepto | dije | opto por | me decido por | me llevo)'
    - '[yo] (me (quedo | quedaré | quedaría) | nos quedamos) con | [me | nos] (voy | vamos) (con | [a] por) | (dale | adelante) con'
    - '[<iWill> | <iWant> | <canI> | <canYou>] <take> | <iWill> | <canYou> | <canI>'
    - dame | deme | danos | ponme | póngame | tráeme | <youGive> | elige | escoge | selecciona | apúntame (a | en)
    - '[yo] (estoy | estamos) interesad(o|a)[s] en | me (refiero | refería) (a | al)'
    - es | era | será | sería | que sea | tiene que ser | mi (elección | respuesta) es
    - =sí (es | <suits>)
    # Only before the name: "café solo" is a coffee without milk.
    - solo | solamente | únicamente
  chosen:
    - '<seems> ([<very>] <good> | [el | la | lo] mejor | interesante) [<forMe>]'
    - '<seems> [una | la] (buena | mejor | excelente) (opción | elección | idea)'
    - <suits> | me vale | funciona | mism(o|a)
    - '(es | era) (el | la | lo) que (<iWant> | busco | buscaba | me gusta) | es mi (elección | favorit(o|a))'
  refusing:
    - no | ni | tampoco | sin | menos | excepto | salvo | pero no | y no | cualquiera (menos | excepto | salvo | que no sea)
    - no (<iWant> | <suits> | es | era) | olvida | olvídate (de | del) | descarta | paso (de | del) | nada de
    - en (vez | lugar) (de | del) | (mejor | antes) que
  refused:
    - '[mejor | ya] no [[lo | la] <iWant> | <suits> | es | era] | tampoco | para nada | ni hablar | ni loc(o|a)'
  article:
    - <the> | lo | est(e|a|os|as) | es(e|a|os|as) | aquel[la]
  indefinite:
    - un | una | unos | unas | mi[s] | nuestr(o|a) | tu | su
  # Not "para" by itself: "para la música" stops it.
  linking:
    - de | del | con | en | a | al | por | sobre | llamad(o|a)
    - que (tiene[n] | es [para] | está | cuesta | vale | sale | dice | lleva | incluye | se llama) | de para
  noun:
    - <entry> | opciones | panel | widget | botón | lista
  thing:
    - <things>
  and:
    - y | e | & | + | también | además
  alongWith:
    - junto (con | a) | así como
  # "Ni" is a refusal of its own.
  or:
    - o | u | / | o bien | vs | versus
  instead:
    - sino [más bien]
  then:
    - luego | después [de eso]
  correcting:
    - '[no,] (espera | espere | perdón | perdona | disculpa | uy | ups | en realidad | más bien | o sea)'
    - a ver $
    - '[no,] (digo | (quise | quiero | quería) decir | mejor dicho | me equivoqué | pensándolo (bien | mejor) | cambié de (idea | opinión))'
    - ^ mejor
  # The formal "compre" needs a pronoun, since without its accent it is also "compré", I bought.
  verb:
    - abr(e|a|ir)[me][lo|la] {verb=open} | (muestra[me][lo|la] | muéstre(me|lo|la) | mostr(ar|á)[me][lo|la] | enséña[r]me) {verb=show}
    - me (muestra[s] | enseña[s]) {verb=show} | (a ver | ver[lo|la]) {verb=view} | (ir | ve | vete | llévame) (a | al) {verb=go to}
    - busc(a|ar)[me][lo|la] {verb=search} | (encuentra[me] | encontrar) {verb=find} | cre(a|ar)[me] {verb=create}
    - (explic(a|ar)[me][lo|la] | explíqueme) {verb=explain} | reproduc(e|ir)[lo|la] {verb=play} | le(e|er)[lo|la] {verb=read}
    - (reserv(a|ar)[me][lo|la] | resérve(me|lo|la) | me reserva[s]) {verb=book} | (compr(a|ar)[me][lo|la] | cómpre(me|lo|la)) {verb=buy}
    - (pedir[lo|la] | pide[me][lo|la] | ordenar) {verb=order} | pag(a|ar)[lo|la] {verb=pay} | (alquil(a|ar) | rentar) {verb=rent}
    - (añad(e|a|ir)[me][lo|la] | agreg(a|ar)[me][lo|la]) {verb=add} | (agend(a|ar)[me][lo|la] | programar) {verb=schedule}
    - (borr(a|ar)[lo|la] | bórre(lo|la) | elimin(a|ar)[lo|la] | elimíne(lo|la)) {verb=delete} | quit(a|ar)[lo|la] {verb=remove}
    - (cancel(a|ar)[me][lo|la] | cancéle(lo|la) | anul(a|ar)[lo|la]) {verb=cancel} | (cierra[lo|la] | cerrar[lo|la]) {verb=close}
    - archiv(a|ar)[lo|la] {verb=archive} | rechaz(a|ar) {verb=reject} | (aprueba | aprobar) {verb=approve} | (renueva | renovar) {verb=renew}
    - edit(a|ar)[lo|la] {verb=edit} | (cambi(a|ar)[lo|la] | modific(a|ar)) {verb=change} | actualiz(a|ar) {verb=update}
    - renombr(a|ar) {verb=rename} | (mueve | mover) {verb=move} | copi(a|ar) {verb=copy} | (devuelve | devolver) {verb=return}
    - (envi(a|ar)[me][lo|la] | mand(a|ar)[me][lo|la]) {verb=send} | compart(e|ir)[lo|la] {verb=share} | guard(a|ar)[lo|la] {verb=save}
    - descarg(a|ar)[lo|la] {verb=download} | imprim(e|ir) {verb=print} | export(a|ar) {verb=export} | rastre(a|ar) {verb=track}
    - inici(a|ar) {verb=start} | ejecut(a|ar) {verb=run} | reinici(a|ar) {verb=restart} | instal(a|ar) {verb=install}
    - activ(a|ar) {verb=enable} | desactiv(a|ar) {verb=disable} | bloque(a|ar) {verb=block} | desbloque(a|ar) {verb=unlock}
  it:
    - es(o|e|a) | est(o|e|a) | aquel[la]
    # The pronoun is written on to its verb.
    - >-
      abr(e|a|ir)[me](lo|la) | muestra[me](lo|la) | mostrar[me](lo|la) | ver(lo|la) | busc(a|ar)(lo|la) | explic(a|ar)[me](lo|la)
      | reserv(a|e|ar)(lo|la) | compr(a|e|ar)(lo|la) | borr(a|e|ar)(lo|la) | elimin(a|e|ar)(lo|la) | cancel(a|e|ar)(lo|la)
      | anul(a|ar)(lo|la) | envi(a|ar)(lo|la) | guard(a|ar)(lo|la) | descarg(a|ar)(lo|la)
  again:
    - '[hazlo | hágalo | haz (eso | lo mismo) | lo mismo] (otra vez | de nuevo | nuevamente | una vez más)'
    - repítelo | vuelve a hacerlo
  inList:
    - en | de | del
  inChat:
    - (del | en el | de la lista del) chat
  inEarlierList:
    - '((de | en) (la (lista | página | búsqueda) | las opciones | los resultados) (anterior[es] | de antes) | de la otra lista) {back=1}'
    - '(de antes | de las anteriores | que [me] (mostraste | enseñaste | diste | dijiste) antes) {back=1}'
    - '(de | en) la ({place:ordinal} (lista | página | búsqueda) | lista original {place=1} | página {place:number})'
