# Courtesy, and phrases that are a message in themselves.
# One that ends in a negation or "itu" closes its clause, or "tidak mau yang pertama" would be a no and then a pick.

words:
  thanks: (terima kasih | terimakasih | makasi[h] | mksh | trims | tks | thanks | thx | tq | thank you) [banyak]
  # "K" is "kak" here, and no okay.
  address: kak | ka | k | kakak | min | admin | mas | mbak | mba | pak | bapak | bu | ibu | bang | gan | sis | bro | bos | bot
  softened: '[semua[nya]] [, <address>] [, ya[a|aa|h]] [<address>]'
  filler: h(m|mm|mmm) | e(m|mm|hm) | anu | oh | ah | nah | ups | deh | dech | lah | sih | nih | tuh
  halt: >-
    batal[kan|in] | dibatalkan | berhenti | hentikan | stop | setop | cancel | akhiri | sudahi | udahan
  task: (proses[nya] | tindakan[nya] | perintah[nya] | permintaan[nya] | tugas[nya] | aksi[nya]) [ini | itu | tadi]
  theList: (daftar[nya] | list[nya] | pilihan[nya] | opsi[nya] | menu[nya] | hasil[nya] | daftar pilihan) [ini | itu | tadi | yang tadi]
  goBack: (kembali | balik) [lagi]
  else: lain[nya] | laen

phrases:
  please:
    - (tolong | tlg | mohon) [ya] | dong | donk | please | plis | pls | (kalau | kalo | jika) (bisa | boleh) | saja | aja | aj | 🙏
    - (dong | donk | saja | aja | aj) ya
  courtesy:
    # After courtesy, "ya" only softens it: "makasih ya" agrees to nothing, and "oh iya" is "by the way".
    # Thanks close their clause, since thanks for a thing do not ask for it: "makasih tagihannya".
    - <thanks> [[atas] (bantuannya | infonya) | sebelumnya] <softened> [🙏 | 🙂 | 😊] $
    - (maaf | sori | permisi | halo | hai | sama-sama) <softened> | oh iya | ya, halo
    - (<address> | <filler> | sekarang | (kalau | kalo) (begitu | gitu) | <forMe>) [ya[a|aa]]
    - (hallo | hi | hei | assalamualaikum | selamat (pagi | siang | sore | malam)) <softened>
    - ^ (pagi | siang | sore | malam) <address> [ya]
    - ([(ok | oke),] (sampai jumpa | dadah | bye) | itu (saja | aja) dulu | sekian | segitu (saja | aja)) <softened>
    # Not "saya kira", which is "I had thought" just as well.
    - <i> (rasa | pikir) | kayaknya | sepertinya
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  'yes':
    - ya[a|aa] | iya[a|aa|h] | y | iy | iye | yoi | yup[s] | yap | yep | yes | 👍 | 👌 | ✅ | ✔
    - '[sudah | udah | sangat] (benar | bener | betul | btl | sesuai | tepat) [<indeed> | semua]'
    - tentu [saja] | pasti[nya] | setuju | sepakat | deal | konfirmasi | boleh [banget] | bisa | siap | yakin
    - (kenapa | mengapa) <not> $
    # By itself "jadi" is "so".
    - (ya | iya), jadi $
    - <i> (setuju | yakin | konfirmasi | bersedia | terima)
    - sila(kan|hkan) [lanjut[kan] | diproses] | lanjut[kan] | lakukan | proses | diproses | gas[kan|keun] | ayo | yuk
    - '[<iWant>] konfirmasi (pesanan[nya] | pemesanan[nya] | reservasi[nya])'
    - (itu | semua[nya] | datanya | <seems>) [<very>] <good> [<indeed>] [<forMe>] | ide [yang] bagus | cocok
    - (<you> benar | jawabannya (ya | iya) | itu dia | iya itu | itu yang <i> (mau | inginkan | maksud | cari))
    - ([<i>] mau [banget] | [<i>] (mau | ambil | pilih) <that>) $
  okay:
    - ok[e|ee|ey|ay|eh] | baik[lah] | sip[p] | (bagus | mantap | mantul | keren | sempurna) [<indeed>]
  'no':
    - no | nope | 👎 | ❌
    - ([tentu [saja] | jelas | pasti | sama sekali | mending | lebih baik] (<not> | bukan | jangan) [dulu] | belum) [ya] $
    - ([<i>] <not> (mau | usah | perlu | setuju | tertarik | sekarang | boleh) [dulu] | gamau | gausah | jangan sekarang) [ya] $
    - lain kali | ogah
  stop:
    - '[<iWant> | <canYou> | udah] <halt> [<that> | <task> | dulu]'
    - <task> <halt>
    - ([<i>] <not> jadi | gajadi | gakjadi | lupakan [<that>] | lupain) [ya] $
    - '([sudah | udah] cukup [sudah] | 🛑) [ya] $'
    - diam | diem | jangan (bicara | ngomong) [lagi] | berhenti (bicara | ngomong) | sst | ssst
  stopChoosing:
    - '[<iWant> | <canYou>] (<halt> | lupakan) (semua[nya] | <theList> | memilih) $'
    - '[<iWant>] ((mulai | ulang[i]) [lagi] dari awal | mulai ulang)'
  keepChoosing:
    # These are a yes too, but not to "cancel, or keep choosing?"
    - '[silakan | silahkan] lanjut[kan] [pilih | memilih | milih]'
    - (tetap | terus) (memilih | milih) | teruskan
    - jangan <halt>
  return:
    - <goBack> [ke (<theList> | menu (utama | awal))]
    - <goBack> ke (daftar | list | halaman | pilihan | menu | hasil) sebelumnya {back=1}
    - (tampilkan | tampilin | tunjukkan | lihat | liat) (lagi <theList> | <theList> [lagi])
    - (apa [saja | aja] tadi <theList> | <theList> apa [saja | aja] tadi) | [tadi] sampai [di] mana [kita | tadi]
    - (yang | yg) satunya tadi
  returnTo:
    - <goBack> ke
  # "Yang lain" asks for something that is not on the list.
  other:
    - (yang | yg | <entry>) (satunya [lagi] | satu lagi)
  wrong:
    - (bukan <that> | <that> bukan | jangan <that>) [ya] $
    - '[itu] (salah [pilih] | keliru | <not> (benar | betul | sesuai) | kurang tepat) $'
    - (bukan (itu | ini) | itu bukan) (yang <i> (mau | maksud | minta) | maksud <i> | maksudnya)
  rejection:
    - (<not> ada | gaada | gada | belum ada) [(yang | yg) (cocok | sesuai | pas | menarik | <i> (mau | suka))] $
    - (bukan | [<i>] <not> [mau | suka]) (semua[nya] | keduanya | dua-duanya) $
    - (semua[nya] | keduanya | dua-duanya) (<not> (cocok | sesuai) | bukan | salah)
    - '[[apa | apakah] [masih] ada] (yang | yg | pilihan | opsi) [yang] <else> [<not>] | lainnya | [ada] apa lagi'
  hesitation:
    - (h(m|mm|mmm|mmmm) | e(m|mm|hm) | anu) [ya[a|aa]] | 🤔
    # A sigh, and not the English "yah".
    - ^ yah[h]
    - '[<i>] [masih] ((belum | <not> | kurang) (yakin | tahu | tau) | bingung | ragu | mikir) | gatau | entah[lah] | mungkin'
    - '[tunggu] (sebentar | bentar | sbntr | bntr) [dulu] [ya] | (tunggu [dulu] | nanti dulu) [ya]'
    - '[biar] [<i>] (pikir | mikir | pikir-pikir | lihat-lihat) dulu'
  optOut:
    - berhenti (berlangganan | langganan) pesan | unreg | unsubscribe
