# Courtesy, and phrases that are a message in themselves.

words:
  thanks: '[muchas | muchísimas | mil] (gracias | grax | grasias) | thanks'
  hello: hola | holi | buenas [tardes | noches] | buenos días | buen día
  accurate: <good> | cierto | verdad | exacto | en orden
  # "Para" and "pare" take no "eso" or "todo", with which "para" is "for".
  halt: >-
    cancel(a|e|ar) | anul(a|e|ar) | abort(a|e|ar) | detén | detener | detenga | parar | pare | paren | termin(a|ar)
    | finalizar | interrump(e|ir) | stop
  wantYouTo: <canYou> | <iWant> | <iWill> | hay que | tienes que
  task: '[el | la | est(e|a) | es(e|a) | mi] [últim(o|a)] (acción | proceso | solicitud | petición | comando | tarea | operación) [actual | anterior]'
  theList: '[<the> | est(e|a|os|as) | es(e|a|os|as) | mis | tus] (lista | listado | opciones | menú | resultados | sugerencias)'
  earlier: anterior[es] | de antes | original[es]
  goBack: '[<iWant> | <canI>] (volver | regresar) | vuelv(e|a) | volvé | volvamos | regres(a|e) | regresemos | de vuelta'
  these: est(o|a)s | es(o|a)s | ell(o|a)s | (los | las) (dos | tres | anteriores) | (las | estas | esas) opciones
  aMoment: '[solo] un (momento | momentito | segundo | segundito | seg | minuto | minutito | rato | ratito)'

phrases:
  please:
    - por favor | porfavor | por fa | porfa | porfis | xfa | x favor | xfavor | pf | plis | please | pls | 🙏
    - si (es posible | eres tan amable | es tan amable | no es molestia)
  courtesy:
    - '<thanks> [por (todo | (la | tu | su) ayuda | ayudarme)] | muy amable | (te | se) lo agradezco'
    - <hello> [a tod(o|a)s] | oye | oiga | che | señor[a] | señorita | bot
    # Small talk, which agrees to nothing.
    - <hello>, todo bien | todo bien, gracias
    - (adiós | chao | chau) $
    - hasta (luego | pronto) | [un] saludo[s] | que tenga[s] [un] buen día
    - '[y] [eso] (es | sería) todo [por (ahora | hoy)] | nada más | nomás'
    - eh[h] | em[m] | ehm | ah[h] | oh | ay | uy | ups | mm[m] | hm[m] | pues | pos | o sea | perdón | perdona | disculpa
    # "Ya" agrees in the Andes, but elsewhere only acknowledges. "Para ahora" is no stop.
    - entonces | ya | ahora [mismo] | ahorita | (por | para) ahora | al final | en realidad | <forMe> | yo
    - '[yo] (creo | pienso | supongo | diría) que'
    - (mejor | creo) $
    # By themselves these may agree, or only be "well…".
    - ^ (bueno | bien)
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  'yes':
    # Without its accent "sí" is "if", which the cues look out for.
    - sí | sii[i] | sip[i] | simón | ajá | yes | 👍 | 👌 | ✅ | ✔
    - '(claro | por supuesto | desde luego | seguro | obvio) que sí | claro que quiero | por supuesto | desde luego | cómo no | sin duda'
    - exact(o|amente) | efectivamente | en efecto | afirmativo | definitivamente | absolutamente | obviamente | así es | eso (es | mismo)
    - =sí, es(o|e|a) $
    # After a name, these would describe it: "azul claro".
    - ^ (claro | correcto | cierto | obvio | dale | adelante | hecho | trato hecho)
    - ^ (seguro | confirmar | aceptar | confirma) $
    - '[yo] [lo | la] (confirmo | acepto | apruebo) | confirmad(o|a) | aceptado | aprobado | [estoy | estamos] [<very>] de acuerdo | estoy segur(o|a)'
    - hazlo | hágalo | hacelo | hagámoslo | confírma(lo|la) | confírme(lo|la) | proced(e|a) | <canYou> (proceder | hacerlo) | (sigue | siga) adelante
    - '(confirmo | [<iWant>] confirmar) (la | el | mi) (cita | reserva | reservación | pedido | compra)'
    - '[sí] [eso | esto | todo] <seems> [<very>] <accurate> [<forMe>] | todo <accurate> | <forMe> <good>'
    - '[sí] [eso] (me | nos) (sirve | funciona | conviene | late | parece | (va | viene | queda) [<very>] <good>) | [es una | me parece] buena idea'
    - tiene[s] [toda la] razón | (la | mi) respuesta es [que] sí
    - '[sí] ((es(e|a) | est(e|a)) (es | mism(o|a)) | es es(o|e|a)) | [eso] (es [justo] | justo) lo que (<iWant> | buscaba)'
    - '[sí] ((lo | la) (quiero | tomo) | me (lo | la) (llevo | quedo)) | sí quiero | sin problema[s]'
  okay:
    - ok | okay | okey | oki[s] | oka | perfecto | genial | excelente | estupendo | fenomenal | fantástico | súper | muy bien
    - ^ (vale | listo | chévere | bárbaro | guay | de una | órale | ándale | ya (pues | po))
    - ^ (va [que va] | sale | venga) $
  'no':
    - no | noo[o] | nop[e] | nel | nah | negativo | 👎 | ❌
    - (claro | por supuesto | desde luego | creo | mejor) que no | (mejor | definitivamente | ya | ahora | hoy | todavía | aún | por ahora | de momento) no
    - para nada | en absoluto | de ninguna manera | ni hablar | ni loc(o|a) | ni de (broma | coña) | nunca | jamás | qué va
    - no ([lo | la] (quiero | necesito) | [lo] creo | me interesa | hace falta | es necesario | lo hagas | por ahora | estoy de acuerdo)
    - ^ (paso | prefiero que no | prefiero no) $
  stop:
    - '[<wantYouTo>] <halt> [eso | <task> | lo que (estás | está) haciendo] | <iWant> que (pares | canceles | te detengas)'
    - para [ya | <task>] | detente | deténgase | detenlo | páralo | párale | cancel(a|e|ar)(lo|la) | anúlalo | alto | [<iWant>] salir | 🛑
    - olvída(lo|te) | olvídelo | olvida eso | déjalo [ya | estar] | déjelo | basta [ya] | [ya] [es] suficiente
    - cállate | cállese | calla | silencio | apágate | (deja | deje | para) de hablar | sh(h|hh|hhh)
  stopChoosing:
    - '[<wantYouTo>] (<halt> | olvid(a|ar) | descart(a|ar)) (esto | todo [esto] | <theList> | la selección)'
    - '[<wantYouTo>] ((empezar | empecemos | empieza | comenzar | comencemos) (de nuevo | otra vez | (de | desde) cero) | volver a empezar)'
  keepChoosing:
    - (seguir | sigue | siga | sigo | sigamos | continuar | continúa | continúe | continuemos) [eligiendo | escogiendo | viendo | mirando]
    # These agree too, but never to cancelling.
    - (sigue | siga) adelante | proced(e|a)
    - no [lo] (pares | canceles | cancele | te detengas)
  return:
    - '<goBack> [atrás] [(a | al) <theList>] | [ir] atrás'
    - '<goBack> (a | al) <theList> <earlier> {back=1}'
    - (seguir | sigamos | continuar | continuemos) con <theList> | (retomar | retomemos | reabrir) <theList>
    - '(muestra[me] | muéstreme | mostrar | enséñame | dame | [<iWant>] ver | repite[me]) <theList> [otra vez | de nuevo] | <theList> (otra vez | de nuevo)'
    - (cuáles | qué) eran <theList> | (dónde | en qué) (estábamos | íbamos | nos quedamos)
    - (el | la) otr(o|a) de antes
  returnTo:
    - <goBack> (a | al) [lo (de | del)]
  other:
    - (el | la) otr(o|a) [opción]
  wrong:
    - (es(o|e|a) | est(o|e|a)) no [es | era] | no (es | era) (es(o|e|a) | est(o|e|a)) | incorrect(o|a) | falso | opción (equivocada | incorrecta)
    - '[eso] (está mal | es (incorrecto | falso) | no (es | está) <accurate>) | te (equivocaste | has equivocado) | me (equivoqué | he equivocado)'
    - '[eso] no (es | era) (lo | el | la) que (<iWant> | dije | pedí) | no quise decir eso | no me refería a es(o|e|a)'
  rejection:
    - '[no (<iWant> | <suits> | es)] ningun(o|a) [opción | de <these>] [<suits>] | nada de (eso | esto)'
    - ni (uno ni otro | una ni otra) | no me (gustan | sirven | convencen | interesan) [<these>] | (est(o|a)s | es(o|a)s) no
    - otra cosa | algo (más | distinto | diferente)
    - qué (más | otras opciones) [hay | tiene[s|n]]
    - '[no] (hay | tiene[s|n]) (algo más | otra cosa | (otras | más) opciones | [alguna] otra opción) | [alguna] otra opción'
  hesitation:
    - mm[m] | mmmm | hm[m] | eh[h] | em[m] | ehm | a ver | vamos a ver | 🤔
    - '[todavía | aún] no ([lo] sé | estoy [muy] segur(o|a) | me decido) [cuál | todavía | aún] | nose | ni idea | quizá[s] | tal vez | a lo mejor | puede ser'
    - '[espera[me] | espere | dame | deme] <aMoment> | espera[me] | espere'
    # "Para luego" is no stop.
    - (déjame | déjeme) (pensar[lo] | ver) | lo (pienso | voy a pensar | estoy pensando) | para (luego | después)
    # "Hold on", though each word may agree.
    - ya va | (ya | ahorita | luego | después) [te] [lo | la] confirmo
    # "What if"
    - y si $
    # It may agree or sneer.
    - ya, claro
    # It puts off, and is no "then": "después del martes" is not Tuesday.
    - (después | luego) (de | del)
  optOut:
    - baja | [<iWant>] (darme de baja | desuscribirme) | dame de baja
