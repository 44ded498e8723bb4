# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Té, Café, Zumo, Agua, Leche]
    readings:
      pick Té:
        - '1'
        - uno
        - la primera
        - el 1º
        - el 1er resultado
        - la primera de la lista
        - la de arriba
        - opción uno
        - el 1º está bien
      pick Café:
        - dos
        - la 2
        - la 2.ª
        - el 2º resultado
        - la 2da
        - el nº 2
        - número dos
        - la segnuda
        - 'eh, me quedo con la segunda, gracias'
        - la 2ª está bien
        - un café porfa
      pick Zumo: [la del medio, el de en medio, el tercero empezando por abajo]
      pick Agua: [la cuarta, la penúltima]
      pick Leche: [el último, la de abajo, la última opción]
      pick Té + Café:
        - los dos primeros
        - las primeras dos
        - '1 y 2'
        - té y café
        - té junto con café
        - opciones 1 y 2
      pick Café + Zumo + Agua: ['2-4', del 2 al 4, de 2 a 4]
      pick Agua + Leche: [las dos últimas]
      pick Té + Café + Zumo + Agua: [todos menos el último, todo excepto la leche]
      pick Té + Café + Zumo + Agua + Leche: [todas, los cinco]
      several Té + Café + Zumo + Agua + Leche: [ambos]
      several Té + Zumo: [té o zumo, '1 o 3', la 1 o la 3]
      exclusion Zumo + Agua + Leche: [ni té ni café]
      out of range: [opción 9, la décima, once]
      no action:
        - es mi primera vez aquí
        - un segundo
        - una segunda opción
        - primera clase
        - de segunda mano
        - a primera hora
        - mesa para 2
        - quiero dos
        - dame uno
        - 'primero, pon una alarma'
        - el dos de mayo
        - resérvame el cuarto
        - un cuarto
        - la novela
        - la carta
        - te quiero
        - café solo
        - no 2
        - 'la primera, si no la segunda'
        - 'la primera, sino la segunda'
        - cuánto es 3 más 3
        - la última factura

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Molino Viejo]
    readings:
      pick Ibis:
        - ibis
        - quisiera el Ibis
        - elijo el Ibis
        - vamos con el hotel Ibis
        - '¿me das el Ibis, por favor?'
        - '¿puedo elegir el Ibis?'
        - me refiero al Ibis
        - que sea el Ibis
        - solo el Ibis
        - el Ibis me parece muy bien
        - el Ibis es una buena opción
        - el Ibis me viene bien
        - el Ibis es el que quiero
        - 'hola, el Ibis, muchas gracias'
        - 'creo que el Ibis 🙂'
        - 'el Ibis y eso es todo, chao'
        - el Ibis entonces
        - el Ibis mejor
        - el Ibis si es posible
        - 'sí, el Ibis'
        - 'el Hilton no, el Ibis'
        - 'no, el Ibis'
        - el Ibis y no el Hilton
        - el Ibis en vez del Hilton
        - 'el Hilton, no, espera, el Ibis'
        - 'el Hilton, digo, el Ibis'
        - 'el Hilton, mejor el Ibis'
        - sí me gusta el Ibis
        - 'a ver, el Ibis'
        - dale con el Ibis
        - 'el Ibis, un saludo'
      pick Molino Viejo: [el molino, el que se llama Molino Viejo]
      pick Ibis to open: [abre el Ibis, '¿puedes abrir el Ibis?']
      pick Ibis to show: [muéstrame el Ibis]
      pick Ibis to view: [quiero ver el Ibis]
      pick Ibis to go to: [ve al Ibis]
      pick Ibis to search: [busca el Ibis]
      pick Ibis to explain: [explícame el primero]
      pick Ibis to book: [resérvame el Ibis, quiero reservar el primero]
      pick Ibis to pay: [pagar el Ibis]
      pick Ibis to add: [agrega el Ibis]
      pick Ibis to delete: [borra el primero]
      pick Ibis to cancel: [cancela el primero]
      pick Ibis to approve: [aprueba el primero]
      pick Ibis to edit: [editar el primero]
      pick Ibis to rename: [renombra el primero]
      pick Ibis to share: [comparte el Ibis]
      pick Ibis to download: [descarga el primero]
      pick Ibis to run: [ejecuta el primero]
      pick Ibis to disable: [desactiva el primero]
      pick Ibis with rest:
        - 'el Ibis, y añade el desayuno'
        - 'el primero, luego envíame el recibo'
        - 'Quiero el Ibis. ¿Hay aparcamiento?'
      exclusion Hilton + Molino Viejo:
        - el Ibis no
        - no quiero el Ibis
        - el primero no me gusta
        - cualquiera menos el Ibis
        - no el Ibis
      doubt Ibis: ['Ibis, lado ventana']
      remark Ibis:
        - '¿el Ibis?'
        - dónde está el Ibis
        - tienen piscina en el Ibis
        - háblame del Ibis
        - describe el Ibis
        - 'el Ibis, demasiado caro'
        - 'el Ibis, ni hablar'
        - el Ibis si es reembolsable
        - quizás el Ibis
        - el Ibis es horrible
        - dijiste el Ibis
        - 'Le gustó "Ibis"'
        - 'el Ibis, tengo que consultarlo con mi mujer'
        - 'el Ibis, espera'
        - el Ibis ya lo conozco
        - el Ibis cuánto cuesta
      request Ibis: [envía a Ana la factura del Ibis]
      no action:
        - el primero si es reembolsable
        - compré el primero
        - ya reservé el Ibis
        - 'el Ibis, es broma'
        - el Ibis o
        - 'el Ibis, y no añadas desayuno'
        - 'el Ibis, y añade desayuno si baja el precio'
        - 'el Ibis, pero otro día'
        - no reserves el Ibis
        - puede ser el Ibis
        - 'el Ibis, ¿no?'
        - para el Ibis
        - el Ibis para luego
        - gracias por el Ibis
        - adiós Ibis

  # Words inside labels
  - options: [No enviar recordatorios, Activar copias, Cola sin azúcar, Azul oscuro, Rojo, Devoluciones]
    readings:
      pick Cola sin azúcar: [la sin azúcar]
      pick Rojo: [la roja]
      pick Devoluciones: [devolución]
      no action: [enviar recordatorios, desactivar copias, la de azúcar, azul claro]

  # Facts
  - options:
      - { label: Iberia, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Avianca, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - { label: Vueling, facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 } }
    noun: vuelo
    readings:
      pick Iberia:
        - 'el de 142 €'
        - el de 142
        - '7:15'
        - el de las siete y cuarto
        - el vuelo de la mañana
        - hoy
        - el más temprano
        - el más rápido
        - el directo
        - el que tiene menos escalas
      pick Avianca:
        - el más barato
        - el vuelo más económico
        - el de 99 euros
        - '2.30 pm'
        - dos y media
        - el de mañana
        - el martes
        - el 3 de marzo
        - '2026-03-03'
      pick KLM:
        - el más caro
        - a las diez menos cuarto de la noche
        - cuarto para las diez
        - el de la noche
        - el del 14
        - el de 2 escalas
      pick Vueling: [el segundo más barato, al mediodía, a las 12, el de las doce en punto, '25/03']
      no match: [a las 5 de la tarde, esta tarde, el viernes, el de 50 euros, a las 12 de la noche]
      no action:
        - '03/04'
        - más barato
        - quiero un vuelo más barato
        - '¿cuál es el más barato?'
        - algo más barato
        - menos de 100
        - más tarde
        - Iberia más tarde
        - Iberia vale 142 euros
        - 'Iberia, si es el más rápido'
        - después del martes
        - el martes después de las 12
        - en 12 h

  # Facts in labels
  - options: ['Básico $199 al mes', 'Pro $1,299.50 al mes']
    readings:
      pick Básico $199 al mes: [el barato, el de 199 pesos]
      pick Pro $1,299.50 al mes: [el plan más caro]

  # Large prices
  - options: ['Casa 1,2 millones de euros', Piso 900 mil euros]
    readings:
      pick Piso 900 mil euros: [el más barato]

  # Days in labels
  - options: ['lun 2, 9:00', 'mar 3, 16:30 h']
    readings:
      pick lun 2, 9:00: [el lunes, a las nueve]
      pick mar 3, 16:30 h: [mar 3, el más tarde, por la tarde]

  # Numbers by name
  - options: [{ label: Sol, facts: { stars: 3, camas: 1 } }, { label: Luna, facts: { stars: 4, camas: 2 } }]
    readings:
      pick Luna: [el de dos camas, el de 4 estrellas, el que tiene más camas]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Recientes]
    readings:
      'yes':
        - sí
        - si
        - si por favor
        - claro que sí
        - exacto
        - dale
        - seguro
        - de acuerdo
        - 'sí, hazlo'
        - confirmo la reserva
        - si está bien
        - 'es correcto, gracias'
        - me parece bien
        - me sirve
        - tienes razón
        - esa misma
        - me lo llevo
        - vale
        - perfecto
        - va
        - '👍'
        - 'sí, esa'
        - 'bueno, dale'
      yes with rest: ['sí, y añade una maleta', 'Sí. ¿Puedes enviarme el recibo?']
      'no': ['no', no gracias, mejor no, para nada, no hace falta, paso]
      stop: [para, cancela eso por favor, detente, olvídalo, ya basta, cállate, quiero salir, 'no, para']
      stop with rest: ['espera, para, fecha equivocada']
      stop choosing: [cancela todo, olvida las opciones, empezar de nuevo]
      keep choosing: [seguir eligiendo, continúa, no pares]
      return:
        - volver a las opciones
        - vuelve a la lista anterior
        - sigamos con la lista
        - muéstrame las opciones otra vez
        - '¿dónde estábamos?'
        - volver al Ibis
        - la otra de antes
        - regresar al menú
      return, pick Hilton: ['volver a las opciones, la segunda']
      other: [la otra, 'no, el otro']
      wrong: [esa no, eso está mal, no es lo que quería]
      rejection:
        - ninguna de estas
        - no me gusta ninguno
        - ni uno ni otro
        - otra cosa
        - '¿qué más hay?'
        - '¿tienes otras opciones?'
      hesitation: [mmm, no sé, espera un segundo, déjame pensar, puede ser]
      opt out: [BAJA, quiero darme de baja]
      noise: [asdfgh, '¿¿??']
      open it: [ábrelo, abre ese]
      again: [hazlo otra vez, repítelo]
      in Recientes, pick Ibis: [el primero de Recientes]
      in chat, pick Hilton: [el segundo del chat]
      in list -1, pick Ibis: [el primero de antes, el primero de la página anterior]
      in list 1, pick Hilton: [el segundo de la primera lista]
      no action:
        - si puedes
        - 'si me conviene, te aviso'
        - si no
        - 'sí, pero mañana'
        - '¿sí?'
        - 'sí, más tarde'
        - ya
        - ya vale
        - ya está bien
        - 'así está bien, gracias'
        - gracias
        - para mí
        - para mañana
        - para luego
        - para qué
        - para dos
        - para todo
        - no para
        - no lo canceles
        - vale. Pon una alarma
        - necesito información correcta
        - dónde está la parada
        - cancela mi suscripción del gimnasio
        - bueno...
        - 'vale, a ver'
        - bien gracias
        - 'ya, claro'
        - venga ya

  # Shapes
  - options: [Gulash, Paella]
    readings:
      new topic:
        - qué tiempo hace en Oslo
        - '¿podrías poner algo de jazz?'
        - recuérdame llamar al dentista
        - necesito un cargador
        - busco fontanero
        - por favor despiértame
        - más
        - algún plato vegano
        - más opciones
        - después de las 6
        - una cocina diferente
        - está mi paquete listo
      description: [la caliente, me refiero al plato español, la que lleva marisco, uno de Hungría]
      fragment:
        - tarta casera
        - lleva mucho pimentón dulce ahumado
        - el guiso es típico de allí
        - se come en los días fríos
        - arroz cocinado con azafrán y mejillones

  # Praise, small talk and putting off, in words that could each agree or pick
  - options: [Entrega, Recogida, Ayuda]
    readings:
      pick Recogida:
        [
          excelente el segundo,
          excelente quiero recogida,
          'excelente, recogida',
          no la entrega sino la recogida,
        ]
      'yes': [excelente, súper gracias, excelente adelante, procede]
      hesitation: [ya va, luego te confirmo, ahorita lo confirmo]
      no action:
        - no solo entrega sino recogida
        - excelente entrega
        - súper entrega
        - perdón por la entrega
        - entrega, sino recogida
        - hola, todo bien
        - todo bien gracias
        - hola a todos
        - es todo
        - vale ya
        - y si
        - sí, y avísame antes
        - sí, y dime primero el precio
        - entrega, y manda la factura antes
  - options: ['Básico 9,99 €', 'Plus 9 €', 'Pro 19,90 €']
    readings:
      pick Básico 9,99 €: [el de 9€99, el de 9 euros con 99]
      pick Pro 19,90 €: [el de 19 con 90]
      no action: [es el más caro]

  # What must come first is a condition.
  - readings:
      no action: ['Sí. ¿Puedo guardar mis fotos primero?']
