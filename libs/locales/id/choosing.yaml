# What stands around the name of an option.

words:
  i: saya | sy | aku | aq | gue | gua | gw | kami | kita
  you: kamu | anda | km
  not: tidak | tdk | tak | nggak | ngga | enggak | engga | gak | ga | gk | g | kagak | ndak
  wants: mau | mo | ingin | pengen | pingin | pengin | butuh | perlu | lebih suka | suka
  takes: pilih | plh | milih | memilih | ambil | ngambil | mengambil | pakai | pake | coba | minta
  iWant: '[<i>] <wants>'
  canYou: (bisa | bisakah | dapatkah | boleh | bolehkah) [<you> | <i>] [tolong]
  very: sangat | paling | lebih | sudah | udah
  indeed: sekali | banget | bgt
  good: bagus | baik | oke | ok | cocok | pas | mantap | sempurna | sesuai | tepat | benar | bener | betul | sip | keren
  seems: kelihatannya | keliatannya | kedengarannya | sepertinya | kayaknya | terlihat | terdengar
  forMe: (untuk | buat | bagi) <i>
  things: >-
    penerbangan | pesawat | hotel | kamar | kursi | jadwal | slot | kereta | bus | mobil | tiket | tarif | meja | restoran
    | tempat | toko | cabang | lokasi | alamat | paket | produk | barang | model | versi | ukuran | warna | promo | penawaran
    | pesanan | reservasi | akun | rekening | kartu | tagihan | file | berkas | dokumen | catatan | laporan | tautan | link
    | artikel | buku | film | lagu | album | video | resep | makanan | minuman | acara | kursus | dokter | layanan | metode | topik
  # "Pesan" is a message too, and "bagi" is "for".
  doing: >-
    (buka[kan|in] | membuka | dibuka) {verb=open} | (tampilkan | tampilin | tunjukkan | tunjukin | perlihatkan | menampilkan) {verb=show}
    | (lihat | liat | melihat) {verb=view} | (pergi | masuk) ke {verb=go to} | (cari[kan|in] | mencari) {verb=search}
    | (temukan | menemukan) {verb=find} | (buatkan | bikin[in] | membuat) {verb=create} | (jelaskan | jelasin | menjelaskan) {verb=explain}
    | (pesan[kan] | pesen[in] | memesan | dipesan) ({verb=book} | {verb=order}) | booking {verb=book} | order {verb=order}
    | (beli[kan] | membeli) {verb=buy} | (sewa | menyewa) {verb=rent} | (tambah[kan|in] | menambahkan) {verb=add}
    | (bayar[kan] | membayar) {verb=pay} | perpanjang {verb=renew} | (putar[kan] | mainkan) {verb=play} | baca[kan] {verb=read}
    | (cek | periksa) {verb=check} | (hapus[kan] | menghapus | dihapus) {verb=delete} | buang {verb=remove}
    | (batal[kan|in] | membatalkan | dibatalkan | cancel) {verb=cancel} | (tutup | menutup) {verb=close} | arsipkan {verb=archive}
    | blokir {verb=block} | tolak {verb=decline} | setujui {verb=approve} | (edit | sunting) {verb=edit}
    | (ubah | mengubah | diubah) {verb=change} | perbarui {verb=update} | ganti nama {verb=rename} | pindahkan {verb=move}
    | jadwalkan ulang {verb=reschedule} | salin {verb=copy} | (reset | atur ulang) {verb=reset}
    | (kirim[kan|in] | mengirim | dikirim) {verb=send} | bagikan {verb=share} | simpan {verb=save} | (unduh | download) {verb=download}
    | (unggah | upload) {verb=upload} | ekspor {verb=export} | (cetak | print) {verb=print} | instal {verb=install}
    | lacak {verb=track} | (kembalikan | retur) {verb=return} | (mulai | jalankan) {verb=start}
    | (aktifkan | nyalakan) {verb=enable} | (nonaktifkan | matikan) {verb=disable}
  that: (yang | yg) (itu | ini) | itu | ini
  previous: sebelumnya | tadi | yang (tadi | sebelumnya | lama) | lama

phrases:
  choosing:
    - '[<i>] [jadi[nya] | akan | tetap | tetep] (<wants> [<takes>] | <takes>)'
    - <canYou> [<takes>]
    - (kasih | berikan | beri) <i> | <i> (tertarik (dengan | sama | pada) | jadi[nya] | tetap) | pilihan (saya | aku) | pilihanku
    - <i> (pilihnya | maunya)
    - mending | lebih baik | (ya (sudah | udah) | yaudah | yauda | yasudah) | jadinya
    # "Saya yang kedua", as one says at a table.
    - ^ <i>
  chosen:
    - '[<seems>] [<very>] (<good> | menarik | enak) [<indeed>] [<forMe>]'
    - boleh [juga] | (yang | yg) <i> (mau | pilih | inginkan | maksud | cari) | <i> (ambil | pilih | mau | suka)
  refusing:
    - bukan | bkn | jangan | jgn | tanpa | kecuali | selain | daripada | (tapi | asal[kan]) (bukan | jangan)
    - '[<i>] <not> [mau | ingin | suka | usah | perlu | jadi | pilih] | gamau | gakmau | gausah | gajadi'
    - lupakan | lewati | skip | (apa | yang mana) (saja | aja), (kecuali | selain | asal (bukan | jangan))
  refused:
    - bukan | jangan | <not> [usah | perlu | jadi | cocok | mau] | <i> <not> (mau | suka) | gamau | gausah | gajadi | kurang cocok
  article:
    - yang | yg | itu | ini | tersebut | nya
  indefinite:
    - sebuah | suatu | seorang | punya <i> | <i>
  linking:
    - dengan | dgn | di | dari | untuk | buat | ke | tentang | soal | mengenai | bernama | namanya
    - (yang | yg) (ada | punya | pakai | pake | berangkat)
  noun:
    - <entry> | pilihannya | opsinya | daftar | widget | panel | tombol
  thing:
    - <things>
  and:
    - dan [juga] | & | + | plus | serta | sekalian
  alongWith:
    - sama | beserta
  or:
    - atau | ataupun | ato | atw | / | vs | versus
  then:
    - lalu | kemudian | terus | trus | (setelah | habis | abis) itu
  correcting:
    - '[eh,] (tunggu | maaf | sori | sorry | ups | ralat) | eh'
    - '[eh,] [salah,] (maksud (saya | aku | gue) | maksudku | maksudnya | <i> berubah pikiran)'
  instead:
    - tapi | tetapi | tp | melainkan
  verb:
    - <doing>
    - <i> (pesan ({verb=book} | {verb=order}) | beli {verb=buy})
  it:
    - <that>
  again:
    - '[lakukan [itu] | coba] (sekali lagi | lagi) | ulangi [lagi] | ulang'
  inList:
    - di | dari | dalam | pada
  inChat:
    - (di | dari) (chat | obrolan)
  inEarlierList:
    - (di | dari | pada) (daftar | list | halaman | pilihan | hasil | pencarian) <previous> {back=1}
    - (dari [yang] (tadi | sebelumnya) | (yang | yg) (tadi | sebelumnya) | tadi) {back=1}
    - (di | dari | pada) ((daftar | list | halaman) [yang] ({place:ordinal} | awal {place=1}) | halaman {place:number})
