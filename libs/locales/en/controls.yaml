# Courtesy, and phrases that are a message in themselves.

words:
  thanks: thanks | thank-you | thank u | thx | ty | cheers | many thanks
  that: that | this | it | everything | all [of] (that | this) | that all | (that | this) one | [all] (the | that | this | your) (details | information | info | data) | what you [just] said
  thatSeems: "<that> [all] <seems> | that's | it's | its | that'll be | that'd be | it'll be"
  accurate: <great> | true | accurate | confirmed | valid | legit | affirmative | spot on | about right | in order | the case
  yeah: yes | yeah | yea | yep | yup | ya | yah | yeh | ye | yess[s] | yse | yas | yessir | yeppers | aye
  greeting: hi | hello | hey
  farewell: '[good] bye | goodbye | see you'
  halt: stop | stopp | cancel | cancle | abort | quit | exit | halt | end | abandon | terminate | cease
  wantYouTo: (<canYou> | <iWant> (you [to] | to) | <i> said | let's | you (can | need to | have to)) [please] [just]
  task: >-
    [the | that | this | my | your] [current | last | present | previous]
    (action | process | request | command | task | operation | input | instruction | search | conversation | chat)
    | [the | that | this] [current | last] job
  earlier: previous | earlier | last | original | first
  theList: >-
    [the | that | those | these | my | your] [<earlier> | same]
    (list | options | choices | menu | results | suggestions)
  aMoment: '[just] (a | one) (moment | second | sec | minute | min)'

phrases:
  please:
    - please | pls | plz | kindly | if you (would | could | please) | if possible | 🙏
  courtesy:
    - '<thanks> [(so | very) much | a lot | again] [for (that | this | [all] (your | the) (help | assistance | suggestion[s]) | helping)]'
    - '[i] appreciate (it | that | your help) | much appreciated'
    - <greeting> | good (morning | afternoon | evening) | bot | ai | assistant | sir | madam | ma'am | mate
    - <farewell> | have a (good | nice | great) (day | one)
    # Their last words would otherwise pick: all of the list, Talk to an agent, the first one, Help.
    - (<greeting> | <thanks> | <farewell> | morning | afternoon | evening) (all | everyone | guys | team | there | agent) $
    - ^ (nice | good | great) one $
    - (that | this) (helps | helped) | [a] (great | big | huge) help | everything <good>
    # "It's ok" declines as often as it agrees, so it takes a yes or a no beside it.
    - (it's | it is) [all] (<fine> | all right) | (that's | that is) (ok | okay | alright | all right)
    - sorry (about | for) [that | the (delay | wait | confusion)]
    - no (problem | worries) | <i> understand | [that's] (<good> | sure | fair) enough
    - "(that's | that (is | was) | that (will | would) be | that'll be) (all | everything) [the help] [<i> (need[ed] | want[ed])] [for (now | today)]"
    - u(h|hh|m|mm|hm) | er[m] | ah[h] | oh[h] | oo(h|o) | h(m|mm|mmm) | well | so | oops | sorry | wait
    - just | actually | then | now | right (now | away) | for now | instead | after all | (for | to) (me | us) | me
    - <i> (think | guess | believe | suppose | reckon)
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  'yes':
    - "[hell | heck | (<i> [would | will] | i'd | i'll) (say | vote) | <i> said | (that's | that is | it's) a] <yeah> | y | mhm[m] | uh huh | 👍 | 👌 | ✅ | ✔ | 💯"
    - sure [thing] | of course | absolutely | [most] (definitely | certainly) | indeed | exactly | precisely | affirmative | positive
    - ^ (totally | surely | gladly | you bet | you betcha | bingo | spot on | lgtm | roger [that] | deal | 100 %) $
    - without [a] doubt | no doubt [about it] | for certain | very (true | much so)
    - confirm[ed] | agreed | approve[d] | accept[ed] | correct | true | by all means | for sure | why not
    - '<i> [<really> | do | can | fully | completely] (agree [with (you | <that>)] | (confirm | accept | approve) [<that>])'
    - (i'm | i am) [<very>] (sure | certain | positive) | (i'm | i am) (<fine> | good | happy) with (that | this | it)
    # Not the start of "I am an agent".
    - <i> [sure | certainly] (do | did | will | would | am) $
    - '[<canYou> | you (can | may)] (go [right] ahead [and confirm] | proceed | go for it) [with (it | that | the (booking | order | payment | reservation | transaction))]'
    - "[<iWill> | <i> will | go ahead and] (do (it | that | so) | confirm (it | that)) | please do [it | that | so] | let's go"
    - make it (so | happen) | [<thatSeems> | we're | we are] good to go
    - '[<iWant> to | <iWill>] confirm [the] (appointment | booking | order | reservation)'
    - '<thatSeems> [<very> | indeed | certainly | completely | entirely] (<accurate> [<forMe>] | <fine> <forMe>)'
    - (that's | that is | this is | everything is | everything's) [<very>] fine
    - "(<that> [all] (sound[s] | look[s] | seem[s] | (will | would | should) be) | that'll be | that'd be) [<very>] <fine>"
    - '(sound[s] | look[s] | seem[s] | looking | is) [<very>] (<accurate> | <fine>) [<forMe>] | <good> <forMe>'
    - '(<thatSeems> | sounds) [like] a (plan | deal | [definite] yes [from me] | <accurate> statement | <good> (idea | plan | choice))'
    - "(<that> [<really>] (works | (will | would | should | 'll) (work | do)) | works) [<very>] [<good> | well | nicely | perfectly] [<forMe>]"
    - '<that> (suits [(me | us) [<fine> | well | perfectly]] | works out | fits | checks out | is (a fact | the truth | the plan))'
    - that's (a fact | the truth | the plan) | <yeah>, (continue | go on | (that | this) one)
    - (the | my) (answer | response | reply) [to (that | this) [one | question]] (is | would be) (yes | affirmative)
    - "(you're | you are) [<very>] (right | correct) | you (got | have) (it | that) [all] [right | correct]"
    - <yeah>, ((it | that | this) (is | was) [right | correct] | (you | they | we) are | <i> (have | can)) $
    - "(that's | that is) (it | the one) | it [sure | certainly] (is | does)"
    - "[that's | that is | this is | it's | it is] [exactly | just] what (<i> (want[ed] | need[ed] | meant | said | would like | asked for | had in mind) | (i'm | i am | i was) (looking for | after))"
    - ((<i> [really | do | would] | i'd | we'd) (like | love | want) | <iWill> (take | have | go with)) (it | that | this)
    - (i'm | i am | we're | we are) (in | on board | all for it) $
    - count (me | us) in | you nailed it | you have my (approval | permission | confirmation)
  okay:
    - ok | okay | k | kk | okey [dokey] | okie [dokie] | alright[y] | all right | right | very well
    - all [is] <good>
    - '[<very>] (good | great | fine | perfect | nice | lovely | excellent | wonderful | awesome | fantastic | terrific | cool | brilliant | super | sweet) [job]'
  'no':
    - no | nope | nah | naw | n | negative | 👎 | ❌
    - '(definitely | absolutely | certainly | of course | probably | better) not | no way | never'
    - 'not (really | now | yet | today | right now | at all | at the moment | this time | interested)'
    - "[please] (don't | do not) [do (it | that)] | <i> (don't | do not) (think so | want (to | it | that))"
    - "(i'd | i would) rather not | i'll pass | (i'm | i am | we're | we are) (good | fine | ok | okay)"
  stop:
    - "[<wantYouTo>] <halt> [it | that | <task> | [right] (here | there) | the whole thing | mission | what (you're | you are | you were) doing | (doing | working on) (that | this | it | what <i> asked)]"
    - (<task> | it | this | that) (needs to | has to | must | should) stop
    - never mind [that] | nevermind | nvm | forget [about] (it | that) | scrap [it | that] | 🛑
    - "[that's | that is] enough [of (that | this)] | <i> give up"
    - '[<wantYouTo>] (call (it | that) off | cut (it | that) out | knock it off)'
    - '[<wantYouTo>] (forget | disregard | ignore | scrap) (that | <task> | the whole thing | <i> asked | what <i> [just] (said | asked))'
    - (don't | do not) (bother | continue | proceed | go (on | any further)) $
    - '[<wantYouTo>] (shut (up | down | off) | (switch | turn) (it | yourself) off | (be | keep) quiet | (stop | quit) (talking | speaking))'
    - quiet | silence | hush | shush | sh(h|hh|hhh)
  stopChoosing:
    - '[<wantYouTo>] (<halt> | forget | drop | scrap) (this | all [of] this | everything | <theList> | choosing | the selection)'
    - '[<wantYouTo>] start (over | again | afresh | from scratch)'
  keepChoosing:
    - keep (choosing | going | looking | them | <theList>) | carry on | continue choosing
    # "Proceed" and "yes, continue" are a yes too, but not to cancelling.
    - '[<yeah>,] (continue | go on) | [<canYou> | you (can | may)] proceed'
    - "(don't | do not) <halt> [it | that | this]"
  return:
    - '[go | take me | get] back [to <theList>] | (return | come back) to <theList>'
    - '([go | take me] back | return) to the <earlier> (list | options | results | page) {back=1}'
    - '(continue | resume | reopen | bring back) [with] <theList>'
    - '(show | give | list | see) [me | us] (<theList> | them | those) again | (show [me] | repeat) <theList>'
    - what were <theList> [again] | where were we
    - the other one from (before | earlier)
  returnTo:
    - '[go | take me | get | come] back to | return to'
  other:
    - '[the] other (one | option) | the other'
  wrong:
    - not (that | this) [one] | [the] wrong [one | option | choice] | incorrect | false
    - "(that's | that is | this is | it's | it is) ([the] wrong [one] | incorrect | false | not (it | right | correct | true))"
    - "[that's | that is] not (what | the one) <i> (meant | wanted | want | said | asked for)"
  rejection:
    - '(none | neither) [of (them | these | those | the above | the options | these options)] [work[s] | (sound[s] | look[s] | is | are) <good>] [<forMe>]'
    - "<i> (don't | do not) (like | want) (any | either) [of (them | these | those)] | not (these | those)"
    - '(something | anything) (else | different)'
    - 'what else [(is | are) (there | available) | (do | have) you (have | got) | can you (find | offer | suggest)]'
    - '(is there | do you have | have you got) (anything | something) else [available]'
    - '[are there | do you have] any (other | more) (options | choices | suggestions) | any others'
  hesitation:
    - h(m|mm|mmm|mmmm) | u(h|hh|m|mm|mmm) | er[m] | wait | 🤔
    - "[i'm | i am] (not [<very>] sure | unsure | [still] thinking) [yet] | [i] (don't | do not) know [yet] | dunno | idk | maybe"
    - '[wait | hold on | hang on | give me] <aMoment> | hold on | hang on'
    - (wait | hold) (one | 1) $
    - "let me (think | see | check) [about it] | (i can't | hard to) (decide | choose)"
  optOut:
    - unsubscribe | stopall | stop all | opt out | optout | revoke
