<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ms" sourcelanguage="en">
  <context>
    <name>Ringkas</name>
    <message>
      <source>Open…</source>
      <translation>Buka…</translation>
    </message>
    <message>
      <source>Open a folder…</source>
      <translation>Buka folder…</translation>
    </message>
    <message>
      <source>Paste text</source>
      <translation>Tampal teks</translation>
    </message>
    <message>
      <source>Open an attachment</source>
      <translation>Buka lampiran</translation>
    </message>
    <message>
      <source>Try a sample</source>
      <translation>Cuba contoh</translation>
    </message>
    <message>
      <source>Save as Word…</source>
      <translation>Simpan sebagai Word…</translation>
    </message>
    <message>
      <source>Save one file each…</source>
      <translation>Simpan berasingan…</translation>
    </message>
    <message>
      <source>The full text, with its highlights</source>
      <translation>Teks penuh, dengan serlahannya</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Cetak…</translation>
    </message>
    <message>
      <source>Close the document</source>
      <translation>Tutup dokumen</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Keluar</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Buat semula</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Buat asal</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Salin</translation>
    </message>
    <message>
      <source>Copy the summary</source>
      <translation>Salin ringkasan</translation>
    </message>
    <message>
      <source>Change the line</source>
      <translation>Ubah baris ini</translation>
    </message>
    <message>
      <source>Change the title</source>
      <translation>Ubah tajuk</translation>
    </message>
    <message>
      <source>Add a note</source>
      <translation>Tambah nota</translation>
    </message>
    <message>
      <source>Highlight, or stop highlighting</source>
      <translation>Serlahkan, atau buang serlahan</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Mula semula</translation>
    </message>
    <message>
      <source>Show only the summary</source>
      <translation>Tunjukkan ringkasan sahaja</translation>
    </message>
    <message>
      <source>Type a number of words</source>
      <translation>Taip bilangan perkataan</translation>
    </message>
    <message>
      <source>Guide</source>
      <translation>Panduan</translation>
    </message>
    <message>
      <source>Find…</source>
      <translation>Cari…</translation>
    </message>
    <message>
      <source>Find next</source>
      <translation>Cari seterusnya</translation>
    </message>
    <message>
      <source>Find previous</source>
      <translation>Cari sebelumnya</translation>
    </message>
    <message>
      <source>Longer</source>
      <translation>Panjang</translation>
    </message>
    <message>
      <source>Shorter</source>
      <translation>Pendek</translation>
    </message>
    <message>
      <source>Shorten the sentences</source>
      <translation>Pendekkan ayat</translation>
    </message>
    <message>
      <source>Ask, or focus on a topic…</source>
      <translation>Tanya, atau tumpukan pada topik…</translation>
    </message>
    <message>
      <source>Add or remove the sentence</source>
      <translation>Tambah atau buang ayat</translation>
    </message>
    <message>
      <source>More options…</source>
      <translation>Pilihan lain…</translation>
    </message>
    <message>
      <source>Switch between pages and text</source>
      <translation>Tukar antara halaman dengan teks</translation>
    </message>
    <message>
      <source>Switch between document and summary</source>
      <translation>Tukar antara dokumen dengan ringkasan</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Kandungan</translation>
    </message>
    <message>
      <source>Summary, key facts or questions</source>
      <translation>Ringkasan, fakta penting atau soalan</translation>
    </message>
    <message>
      <source>Summarise together</source>
      <translation>Ringkaskan bersama</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Zum masuk</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Zum keluar</translation>
    </message>
    <message>
      <source>Usual size</source>
      <translation>Saiz biasa</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Besarkan teks</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>Kecilkan teks</translation>
    </message>
    <message>
      <source>About Ringkas</source>
      <translation>Perihal Ringkas</translation>
    </message>
    <message>
      <source>What to include</source>
      <translation>Apa yang disertakan</translation>
    </message>
    <message>
      <source>Menus</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fail</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Edit</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>&amp;Ringkasan</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Paparan</translation>
    </message>
    <message>
      <source>Same as the computer</source>
      <translation>Ikut komputer</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Gelap</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Cerah</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Warna</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Bantuan</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>Buka dokumen</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Semua fail</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Dokumen</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Simpan</translation>
    </message>
    <message>
      <source>Save the summary first?</source>
      <translation>Simpan ringkasan dahulu?</translation>
    </message>
    <message>
      <source>Some of your changes could not be kept on this computer, and will be forgotten.</source>
      <translation>Sebahagian perubahan anda tidak dapat disimpan pada komputer ini, dan akan dilupakan.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Batal</translation>
    </message>
    <message>
      <source>Don't save</source>
      <translation>Jangan simpan</translation>
    </message>
    <message>
      <source>This document is locked. Your notes, edits and questions would be kept on this computer without a password.</source>
      <translation>Dokumen ini berkunci. Nota, suntingan dan soalan anda akan disimpan pada komputer ini tanpa kata laluan.</translation>
    </message>
    <message>
      <source>Don't keep them</source>
      <translation>Jangan simpan</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>Simpan</translation>
    </message>
    <message>
      <source>Keep what you type?</source>
      <translation>Simpan apa yang anda taip?</translation>
    </message>
    <message>
      <source>Your notes and edits will be erased, and cannot be brought back.</source>
      <translation>Nota dan suntingan anda akan dipadamkan, dan tidak dapat dikembalikan.</translation>
    </message>
    <message>
      <source>Erase them</source>
      <translation>Padamkan</translation>
    </message>
    <message>
      <source>Erase your notes?</source>
      <translation>Padamkan nota anda?</translation>
    </message>
    <message>
      <source>Ringkas is Malay for “concise”. It summarises documents on this computer, and never connects to a network. It is free software under the MIT licence, and uses Qt under the LGPL.</source>
      <translation>Ringkas meringkaskan dokumen di dalam komputer ini dan tidak pernah bersambung ke rangkaian. Perisian ini bebas di bawah lesen MIT, dan menggunakan Qt di bawah LGPL.</translation>
    </message>
    <message>
      <source>Back to the e-mail</source>
      <translation>Kembali ke e-mel</translation>
    </message>
    <message>
      <source>Attachments</source>
      <translation>Lampiran</translation>
    </message>
    <message>
      <source>Open the attachment {name}</source>
      <translation>Buka lampiran {name}</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>{count} lagi</translation>
    </message>
    <message>
      <source>The whole document</source>
      <translation>Seluruh dokumen</translation>
    </message>
    <message>
      <source>Notes for every slide</source>
      <translation>Nota untuk setiap slaid</translation>
    </message>
    <message>
      <source>Notes for every chapter</source>
      <translation>Nota untuk setiap bab</translation>
    </message>
    <message>
      <source>Find in the document</source>
      <translation>Cari dalam dokumen</translation>
    </message>
    <message>
      <source>Close Find</source>
      <translation>Tutup carian</translation>
    </message>
    <message>
      <source>{number} of {total}</source>
      <translation>{number} daripada {total}</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>Tidak ditemui</translation>
    </message>
    <message>
      <source>The document's pages</source>
      <translation>Halaman dokumen</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Halaman</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Paparan</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Halaman</translation>
    </message>
    <message>
      <source>The pages as they are printed</source>
      <translation>Halaman seperti yang dicetak</translation>
    </message>
    <message>
      <source>Only the text, in reading order</source>
      <translation>Teks sahaja, mengikut urutan bacaan</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Teks</translation>
    </message>
    <message>
      <source>of {total}</source>
      <translation>/ {total}</translation>
    </message>
    <message>
      <source>The document's text</source>
      <translation>Teks dokumen</translation>
    </message>
    <message>
      <source>Earlier message</source>
      <translation>Mesej terdahulu</translation>
    </message>
    <message>
      <source>Slide {number}</source>
      <translation>Slaid {number}</translation>
    </message>
    <message>
      <source>Speaker's notes</source>
      <translation>Nota penceramah</translation>
    </message>
    <message>
      <source>Highlight</source>
      <translation>Serlahkan</translation>
    </message>
    <message>
      <source>Remove my highlight</source>
      <translation>Buang serlahan saya</translation>
    </message>
    <message>
      <source>Copy with source</source>
      <translation>Salin bersama sumber</translation>
    </message>
    <message>
      <source>Change the note</source>
      <translation>Ubah nota ini</translation>
    </message>
    <message>
      <source>Delete the note</source>
      <translation>Padamkan nota ini</translation>
    </message>
    <message>
      <source>Show the sentences around it</source>
      <translation>Tunjukkan ayat di sekelilingnya</translation>
    </message>
    <message>
      <source>Remove this question</source>
      <translation>Buang soalan ini</translation>
    </message>
    <message>
      <source>Remove from the summary</source>
      <translation>Buang daripada ringkasan</translation>
    </message>
    <message>
      <source>Add to the summary</source>
      <translation>Tambah ke dalam ringkasan</translation>
    </message>
    <message>
      <source>The left and right arrow keys move between sentences.</source>
      <translation>Kekunci anak panah kiri dan kanan beralih antara ayat.</translation>
    </message>
    <message>
      <source>In the summary: {text}</source>
      <translation>Dalam ringkasan: {text}</translation>
    </message>
    <message>
      <source>Something went wrong inside Ringkas. Your files are unchanged. Please try again.</source>
      <translation>Berlaku ralat dalam Ringkas. Fail anda tidak berubah. Sila cuba lagi.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Kemajuan</translation>
    </message>
    <message>
      <source>This file has changed. Your work is kept wherever it still matches.</source>
      <translation>Fail ini telah berubah. Kerja anda dikekalkan di mana ia masih sepadan.</translation>
    </message>
    <message>
      <source>Your saved work was damaged. It is set aside in {path}</source>
      <translation>Kerja anda yang disimpan telah rosak. Ia diasingkan dalam {path}</translation>
    </message>
    <message>
      <source>Your saved work is from a newer Ringkas, and is left as it is. Update Ringkas to continue it. Until then, save as Word.</source>
      <translation>Kerja anda yang disimpan berasal daripada Ringkas yang lebih baharu, dan dibiarkan seadanya. Kemas kini Ringkas untuk menyambungnya. Sementara itu, simpan sebagai Word.</translation>
    </message>
    <message>
      <source>Your work cannot be kept just now. Free some disk space, or save as Word.</source>
      <translation>Kerja anda tidak dapat disimpan sekarang. Kosongkan sedikit ruang cakera, atau simpan sebagai Word.</translation>
    </message>
    <message>
      <source>Summaries</source>
      <translation>Kumpulan ringkasan</translation>
    </message>
    <message>
      <source>Choose a folder for the summaries</source>
      <translation>Pilih folder untuk ringkasan</translation>
    </message>
    <message>
      <source>Saved the summaries in {name}</source>
      <translation>Ringkasan disimpan dalam {name}</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Buka folder</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>Buka</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>{name} telah disimpan</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Menyimpan…</translation>
    </message>
    <message>
      <source>No program here opens it. You will find it at {path}</source>
      <translation>Tiada program di sini yang dapat membukanya. Lokasinya ialah {path}</translation>
    </message>
    <message>
      <source>The summary is copied. Paste it anywhere.</source>
      <translation>Ringkasan telah disalin. Tampalkannya di mana-mana.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Tutup</translation>
    </message>
    <message>
      <source>Locked. Click to type its password.</source>
      <translation>Berkunci. Klik untuk menaip kata laluannya.</translation>
    </message>
    <message>
      <source>Skipped: a picture. Click to read any text in it.</source>
      <translation>Dilangkau: gambar. Klik untuk membaca teks di dalamnya, jika ada.</translation>
    </message>
    <message>
      <source>Skipped: not a kind of file that Ringkas reads.</source>
      <translation>Dilangkau: bukan jenis fail yang dibaca oleh Ringkas.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Menunggu</translation>
    </message>
    <message>
      <source>Close the list</source>
      <translation>Tutup senarai</translation>
    </message>
    <message>
      <source>Click a file to read and shape its summary.</source>
      <translation>Klik fail untuk membaca dan mengubah suai ringkasannya.</translation>
    </message>
    <message>
      <source>Save all in one Word file</source>
      <translation>Simpan semua dalam satu fail Word</translation>
    </message>
    <message>
      <source>Ask all these documents a question</source>
      <translation>Tanya soalan kepada semua dokumen ini</translation>
    </message>
    <message>
      <source>{done} of {total} files summarised</source>
      <translation>{done} daripada {total} fail telah diringkaskan</translation>
    </message>
    <message>
      <source>Looking for documents…</source>
      <translation>Mencari dokumen…</translation>
    </message>
    <message>
      <source>This folder holds no documents. Try another folder.</source>
      <translation>Tiada dokumen dalam folder ini. Cuba folder lain.</translation>
    </message>
    <message>
      <source>{count} skipped</source>
      <translation>{count} dilangkau</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Fail</translation>
    </message>
    <message>
      <source>Read as one document</source>
      <translation>Baca sebagai satu dokumen</translation>
    </message>
    <message>
      <source>Keep them separate</source>
      <translation>Biarkan berasingan</translation>
    </message>
    <message>
      <source>Are these {count} photos the pages of one document?</source>
      <translation>Adakah {count} gambar ini halaman daripada satu dokumen?</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Kata laluan</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Kembali</translation>
    </message>
    <message>
      <source>Open another file</source>
      <translation>Buka fail lain</translation>
    </message>
    <message>
      <source>This could not be opened</source>
      <translation>Tidak dapat dibuka</translation>
    </message>
    <message>
      <source>That password did not open it. Please try again.</source>
      <translation>Kata laluan itu tidak tepat. Sila cuba lagi.</translation>
    </message>
    <message>
      <source>This file is locked. Type its password, which is not stored.</source>
      <translation>Fail ini berkunci. Taip kata laluannya. Kata laluan tidak akan disimpan.</translation>
    </message>
    <message>
      <source>The pages read so far</source>
      <translation>Halaman yang sudah dibaca</translation>
    </message>
    <message>
      <source>Page {page}</source>
      <translation>Halaman {page}</translation>
    </message>
    <message>
      <source>Added to the summary.</source>
      <translation>Ditambah ke dalam ringkasan.</translation>
    </message>
    <message>
      <source>Removed from the summary.</source>
      <translation>Dibuang daripada ringkasan.</translation>
    </message>
    <message>
      <source>Recent work</source>
      <translation>Kerja terkini</translation>
    </message>
    <message>
      <source>Forget everything</source>
      <translation>Lupakan semuanya</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>Lupakan</translation>
    </message>
    <message>
      <source>Forget {name}</source>
      <translation>Lupakan {name}</translation>
    </message>
    <message>
      <source>{count} notes and edits</source>
      <translation>{count} nota dan suntingan</translation>
    </message>
    <message>
      <source>1 note or edit</source>
      <translation>1 nota atau suntingan</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Sedang dikerjakan</translation>
    </message>
    <message>
      <source>The key sentences of any document, at once.</source>
      <translation>Ayat-ayat utama sebarang dokumen, serta-merta.</translation>
    </message>
    <message>
      <source>Your files stay on this computer. Nothing is sent anywhere.</source>
      <translation>Fail anda kekal di dalam komputer ini. Tiada apa-apa yang dihantar keluar.</translation>
    </message>
    <message>
      <source>Drop a document here</source>
      <translation>Lepaskan dokumen di sini</translation>
    </message>
    <message>
      <source>PDF, Word, photos, text and more. Several files or a folder work too.</source>
      <translation>PDF, Word, gambar, teks dan lain-lain. Beberapa fail atau satu folder pun boleh.</translation>
    </message>
    <message>
      <source>Open a file</source>
      <translation>Buka fail</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Membaca…</translation>
    </message>
    <message>
      <source>Recognising the text…</source>
      <translation>Mengecam teks…</translation>
    </message>
    <message>
      <source>Finding the key sentences…</source>
      <translation>Mencari ayat utama…</translation>
    </message>
    <message>
      <source>Shortening the sentences…</source>
      <translation>Memendekkan ayat…</translation>
    </message>
    <message>
      <source>{summary}, from {document}</source>
      <translation>{summary}, daripada {document}</translation>
    </message>
    <message>
      <source>{words} saved by shortening</source>
      <translation>{words} dijimatkan dengan pemendekan</translation>
    </message>
    <message>
      <source>1 word</source>
      <translation>1 perkataan</translation>
    </message>
    <message>
      <source>{count} words</source>
      <translation>{count} perkataan</translation>
    </message>
    <message>
      <source>{words} ({hours} h {minutes} min)</source>
      <translation>{words} ({hours} jam {minutes} min)</translation>
    </message>
    <message>
      <source>{words} ({minutes} min)</source>
      <translation>{words} ({minutes} min)</translation>
    </message>
    <message>
      <source>Key phrase</source>
      <translation>Frasa utama</translation>
    </message>
    <message>
      <source>Focus the summary on this</source>
      <translation>Fokuskan ringkasan pada frasa ini</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>Kata-kata anda</translation>
    </message>
    <message>
      <source>Enter keeps them. Escape cancels.</source>
      <translation>Enter menyimpannya. Escape membatalkannya.</translation>
    </message>
    <message>
      <source>All slides</source>
      <translation>Semua slaid</translation>
    </message>
    <message>
      <source>First slide</source>
      <translation>Slaid pertama</translation>
    </message>
    <message>
      <source>Last slide</source>
      <translation>Slaid terakhir</translation>
    </message>
    <message>
      <source>Slides to summarise</source>
      <translation>Slaid untuk diringkaskan</translation>
    </message>
    <message>
      <source>All pages</source>
      <translation>Semua halaman</translation>
    </message>
    <message>
      <source>First page</source>
      <translation>Halaman pertama</translation>
    </message>
    <message>
      <source>Last page</source>
      <translation>Halaman terakhir</translation>
    </message>
    <message>
      <source>Pages to summarise</source>
      <translation>Halaman untuk diringkaskan</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Pilihan lain</translation>
    </message>
    <message>
      <source>to</source>
      <translation>hingga</translation>
    </message>
    <message>
      <source>How sentences are chosen</source>
      <translation>Cara ayat dipilih</translation>
    </message>
    <message>
      <source>What shortens them</source>
      <translation>Peranti untuk memendekkannya</translation>
    </message>
    <message>
      <source>The graphics chip shortened this summary.</source>
      <translation>Ringkasan ini dipendekkan oleh cip grafik.</translation>
    </message>
    <message>
      <source>The processor shortened this summary.</source>
      <translation>Ringkasan ini dipendekkan oleh pemproses.</translation>
    </message>
    <message>
      <source>Length of the summary</source>
      <translation>Panjang ringkasan</translation>
    </message>
    <message>
      <source>Number of words</source>
      <translation>Bilangan perkataan</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>Bentuk ayat</translation>
    </message>
    <message>
      <source>Key sentences</source>
      <translation>Ayat utama</translation>
    </message>
    <message>
      <source>The author's own sentences, whole</source>
      <translation>Ayat asal penulis, selengkapnya</translation>
    </message>
    <message>
      <source>Shortened</source>
      <translation>Dipendekkan</translation>
    </message>
    <message>
      <source>The same sentences, with spare words taken out</source>
      <translation>Ayat yang sama, tanpa perkataan yang tidak perlu</translation>
    </message>
    <message>
      <source>Ask, or type a topic</source>
      <translation>Tanya, atau taip topik</translation>
    </message>
    <message>
      <source>Question or topic</source>
      <translation>Soalan atau topik</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Tanya</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Kosongkan</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Panjang</translation>
    </message>
    <message>
      <source>words</source>
      <translation>perkataan</translation>
    </message>
    <message>
      <source>Other ways</source>
      <translation>Cara lain</translation>
    </message>
    <message>
      <source>Other ways to save</source>
      <translation>Cara lain untuk menyimpan</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Lagi</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Ringkasan</translation>
    </message>
    <message>
      <source>Key facts</source>
      <translation>Fakta penting</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Soalan</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>Apa yang dipaparkan</translation>
    </message>
    <message>
      <source>Open a folder</source>
      <translation>Buka folder</translation>
    </message>
    <message>
      <source>There is no text to paste. Copy some text or a picture first, then try again.</source>
      <translation>Tiada teks untuk ditampal. Salin teks atau gambar dahulu, kemudian cuba lagi.</translation>
    </message>
    <message>
      <source>The file has been moved or changed, so its earlier text is shown instead. Open it again to see its pages.</source>
      <translation>Fail ini telah dialihkan atau diubah, jadi teks sebelumnya ditunjukkan. Buka semula untuk melihat halamannya.</translation>
    </message>
    <message>
      <source>The pages of this file cannot be drawn, so its text is shown instead.</source>
      <translation>Halaman fail ini tidak dapat dipaparkan, jadi teksnya ditunjukkan sebagai ganti.</translation>
    </message>
    <message>
      <source>The work stopped unexpectedly. Your files are unchanged. Try again, and if it stops again, try another copy of the file.</source>
      <translation>Kerja terhenti tanpa diduga. Fail anda tidak berubah. Cuba lagi, dan jika masih terhenti, cuba salinan lain fail itu.</translation>
    </message>
    <message>
      <source>at {time}</source>
      <translation>pada {time}</translation>
    </message>
    <message>
      <source>p. {page}</source>
      <translation>hlm. {page}</translation>
    </message>
    <message>
      <source>slide {number}, notes</source>
      <translation>slaid {number}, nota</translation>
    </message>
    <message>
      <source>slide {number}</source>
      <translation>slaid {number}</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Teks yang ditampal</translation>
    </message>
    <message>
      <source>Pasted picture</source>
      <translation>Gambar yang ditampal</translation>
    </message>
    <message>
      <source>{name} and {count} more</source>
      <translation>{name} dan {count} lagi</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Dibatalkan.</translation>
    </message>
    <message>
      <source>Only these can be left out: {choices}.</source>
      <translation>Hanya ini yang boleh ditinggalkan: {choices}.</translation>
    </message>
    <message>
      <source>{name} is not a kind of file that Ringkas can save. End the name with one of: {formats}</source>
      <translation>{name} bukan jenis fail yang dapat disimpan oleh Ringkas. Akhiri namanya dengan salah satu daripada: {formats}</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Gambaran keseluruhan</translation>
    </message>
    <message>
      <source>{name} - summary</source>
      <translation>{name} - ringkasan</translation>
    </message>
    <message>
      <source>The key facts are left out.</source>
      <translation>Fakta penting tidak disertakan.</translation>
    </message>
    <message>
      <source>There is no summary to save. Open a document first.</source>
      <translation>Tiada ringkasan untuk disimpan. Buka dokumen dahulu.</translation>
    </message>
    <message>
      <source>{name} is the original document, which Ringkas never changes. Choose another name.</source>
      <translation>{name} ialah dokumen asal, yang tidak akan diubah oleh Ringkas. Pilih nama lain.</translation>
    </message>
    <message>
      <source>{name} is a folder, not a file. Choose another name.</source>
      <translation>{name} ialah folder, bukan fail. Pilih nama lain.</translation>
    </message>
    <message>
      <source>{name} is read-only. Choose another name.</source>
      <translation>{name} hanya boleh dibaca. Pilih nama lain.</translation>
    </message>
    <message>
      <source>{name} is open in another program. Close it there, or choose another name.</source>
      <translation>{name} sedang dibuka dalam program lain. Tutup fail itu di sana, atau pilih nama lain.</translation>
    </message>
    <message>
      <source>{name} was not saved because the disk is full. Free some space, or save it somewhere else.</source>
      <translation>{name} tidak disimpan kerana cakera penuh. Kosongkan ruang, atau simpan di tempat lain.</translation>
    </message>
    <message>
      <source>{name} was not saved because its folder is read-only. Choose another folder.</source>
      <translation>{name} tidak disimpan kerana foldernya hanya boleh dibaca. Pilih folder lain.</translation>
    </message>
    <message>
      <source>{name} was not saved because its folder does not exist. Choose another folder.</source>
      <translation>{name} tidak disimpan kerana foldernya tidak wujud. Pilih folder lain.</translation>
    </message>
    <message>
      <source>{name} was not saved ({reason}). Choose another name or folder.</source>
      <translation>{name} tidak disimpan ({reason}). Pilih nama atau folder lain.</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Dokumen Word</translation>
    </message>
    <message>
      <source>PDF with highlights</source>
      <translation>PDF dengan serlahan</translation>
    </message>
    <message>
      <source>Save a highlighted PDF…</source>
      <translation>Simpan PDF berserlah…</translation>
    </message>
    <message>
      <source>Save as a web page…</source>
      <translation>Simpan sebagai halaman web…</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Halaman web</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Save as Markdown…</source>
      <translation>Simpan sebagai Markdown…</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Teks biasa</translation>
    </message>
    <message>
      <source>Save as plain text…</source>
      <translation>Simpan sebagai teks biasa…</translation>
    </message>
    <message>
      <source>Key phrases</source>
      <translation>Frasa utama</translation>
    </message>
    <message>
      <source>My notes and highlights</source>
      <translation>Nota dan serlahan saya</translation>
    </message>
    <message>
      <source>Summaries of {count} documents</source>
      <translation>Ringkasan {count} dokumen</translation>
    </message>
    <message>
      <source>{words} words, from {whole}</source>
      <translation>{words} patah perkataan, daripada {whole}</translation>
    </message>
    <message>
      <source>Summary of {name}</source>
      <translation>Ringkasan {name}</translation>
    </message>
    <message>
      <source>{count} pages</source>
      <translation>{count} halaman</translation>
    </message>
    <message>
      <source>{count} slides</source>
      <translation>{count} slaid</translation>
    </message>
    <message>
      <source>My highlights</source>
      <translation>Serlahan saya</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Sumber</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>Teks penuh</translation>
    </message>
    <message>
      <source>Full text of {name}</source>
      <translation>Teks penuh {name}</translation>
    </message>
    <message>
      <source>January</source>
      <translation>Januari</translation>
    </message>
    <message>
      <source>February</source>
      <translation>Februari</translation>
    </message>
    <message>
      <source>March</source>
      <translation>Mac</translation>
    </message>
    <message>
      <source>April</source>
      <translation>April</translation>
    </message>
    <message>
      <source>May</source>
      <translation>Mei</translation>
    </message>
    <message>
      <source>June</source>
      <translation>Jun</translation>
    </message>
    <message>
      <source>July</source>
      <translation>Julai</translation>
    </message>
    <message>
      <source>August</source>
      <translation>Ogos</translation>
    </message>
    <message>
      <source>September</source>
      <translation>September</translation>
    </message>
    <message>
      <source>October</source>
      <translation>Oktober</translation>
    </message>
    <message>
      <source>November</source>
      <translation>November</translation>
    </message>
    <message>
      <source>December</source>
      <translation>Disember</translation>
    </message>
    <message>
      <source>The chief {shown} of {count}.</source>
      <translation>{shown} yang terpenting daripada {count}.</translation>
    </message>
    <message>
      <source>Only a single PDF can be saved as a highlighted PDF. Save as Word instead.</source>
      <translation>Hanya satu PDF boleh disimpan sebagai PDF berserlah. Simpan sebagai Word sahaja.</translation>
    </message>
    <message>
      <source>{name} is locked. Give its password to save a copy.</source>
      <translation>{name} berkunci. Berikan kata laluannya untuk menyimpan salinan.</translation>
    </message>
    <message>
      <source>The copy is unsigned: the signature on {name} holds only there.</source>
      <translation>Salinan ini tidak bertandatangan: tandatangan pada {name} sah pada fail itu sahaja.</translation>
    </message>
    <message>
      <source>{name} has been moved, changed or damaged, so it cannot be copied. Save as Word instead.</source>
      <translation>{name} telah dialihkan, diubah atau rosak, jadi tidak dapat disalin. Simpan sebagai Word sahaja.</translation>
    </message>
    <message>
      <source>My highlight</source>
      <translation>Serlahan saya</translation>
    </message>
    <message>
      <source>Dates and deadlines</source>
      <translation>Tarikh dan tarikh akhir</translation>
    </message>
    <message>
      <source>Money</source>
      <translation>Wang</translation>
    </message>
    <message>
      <source>Duties and warnings</source>
      <translation>Kewajipan dan amaran</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>Keputusan</translation>
    </message>
    <message>
      <source>Automatic (recommended)</source>
      <translation>Automatik (disyorkan)</translation>
    </message>
    <message>
      <source>Uses the graphics chip only if it is faster.</source>
      <translation>Menggunakan cip grafik hanya jika lebih pantas.</translation>
    </message>
    <message>
      <source>Processor (CPU)</source>
      <translation>Pemproses (CPU)</translation>
    </message>
    <message>
      <source>Works on every computer.</source>
      <translation>Berfungsi pada semua komputer.</translation>
    </message>
    <message>
      <source>Falls back to the processor if there is none.</source>
      <translation>Beralih kepada pemproses jika tiada cip grafik.</translation>
    </message>
    <message>
      <source>Graphics chip (GPU)</source>
      <translation>Cip grafik (GPU)</translation>
    </message>
    <message>
      <source>Ringkas's model “{name}” is missing or damaged. Install Ringkas again.</source>
      <translation>Model Ringkas “{name}” hilang atau rosak. Pasang Ringkas semula.</translation>
    </message>
    <message>
      <source>The model in {name} is missing or damaged. Choose a folder that ringkas-cli train wrote, or use key sentences.</source>
      <translation>Model dalam {name} hilang atau rosak. Pilih folder yang dihasilkan oleh ringkas-cli train, atau gunakan ayat utama.</translation>
    </message>
    <message>
      <source>Weighs many signs to suit each document.</source>
      <translation>Menimbang pelbagai petunjuk mengikut dokumen.</translation>
    </message>
    <message>
      <source>Opening sentences (Lead)</source>
      <translation>Ayat pembuka (Lead)</translation>
    </message>
    <message>
      <source>Takes the start. Good for news.</source>
      <translation>Mengambil bahagian awal. Sesuai untuk berita.</translation>
    </message>
    <message>
      <source>Frequent words (Luhn)</source>
      <translation>Perkataan kerap (Luhn)</translation>
    </message>
    <message>
      <source>Prefers sentences full of much-used words.</source>
      <translation>Mengutamakan ayat yang sarat perkataan kerap.</translation>
    </message>
    <message>
      <source>Cue words (Edmundson)</source>
      <translation>Kata petunjuk (Edmundson)</translation>
    </message>
    <message>
      <source>Goes by headings and words like “in conclusion”.</source>
      <translation>Berpandukan tajuk dan kata seperti “kesimpulannya”.</translation>
    </message>
    <message>
      <source>Central sentences (LexRank)</source>
      <translation>Ayat teras (LexRank)</translation>
    </message>
    <message>
      <source>Prefers sentences that resemble many others.</source>
      <translation>Mengutamakan ayat yang mirip banyak ayat lain.</translation>
    </message>
    <message>
      <source>These key sentences were chosen by a simpler method, LexRank.</source>
      <translation>Ayat utama ini dipilih dengan kaedah yang lebih mudah, iaitu LexRank.</translation>
    </message>
    <message>
      <source>These attachments are not in the summary: {names}.</source>
      <translation>Lampiran ini tiada dalam ringkasan: {names}.</translation>
    </message>
    <message>
      <source>This e-mail has no words of its own, so its attachment {name} was read.</source>
      <translation>E-mel ini tiada teks sendiri, maka lampirannya {name} dibaca.</translation>
    </message>
    <message>
      <source>{name} is larger than {limit} MB. Split it and open one part at a time.</source>
      <translation>{name} melebihi {limit} MB. Pecahkannya dan buka satu bahagian demi satu.</translation>
    </message>
    <message>
      <source>{name} is too large once unpacked. Split it and open one part at a time.</source>
      <translation>{name} terlalu besar setelah dinyahmampat. Pecahkannya dan buka satu bahagian demi satu.</translation>
    </message>
    <message>
      <source>{name} has parts nested more than {limit} deep. Save it as PDF and open that.</source>
      <translation>{name} mempunyai bahagian yang bersarang lebih daripada {limit} lapis. Simpan sebagai PDF dan buka fail itu.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} megapixels. Save a smaller copy and open that.</source>
      <translation>{name} melebihi {limit} megapiksel. Simpan salinan yang lebih kecil dan buka salinan itu.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} pages. Split it and open one part at a time.</source>
      <translation>{name} melebihi {limit} halaman. Pecahkannya dan buka satu bahagian demi satu.</translation>
    </message>
    <message>
      <source>The text has more than {limit} characters. Summarise one part at a time.</source>
      <translation>Teks ini melebihi {limit} aksara. Ringkaskan satu bahagian demi satu.</translation>
    </message>
    <message>
      <source>{name} has more than {limit} characters. Split it and open one part at a time.</source>
      <translation>{name} melebihi {limit} aksara. Pecahkannya dan buka satu bahagian demi satu.</translation>
    </message>
    <message>
      <source>{name} is an encrypted e-mail. Open it in your mail program, copy its text and paste it here.</source>
      <translation>{name} ialah e-mel yang disulitkan. Buka dalam program e-mel anda, salin teksnya dan tampal di sini.</translation>
    </message>
    <message>
      <source>These attachments are of a kind that is not read: {names}.</source>
      <translation>Lampiran ini daripada jenis yang tidak dibaca: {names}.</translation>
    </message>
    <message>
      <source>This e-mail has no words of its own, so the message that it quotes was read.</source>
      <translation>E-mel ini tiada teks sendiri, maka mesej yang dipetiknya dibaca.</translation>
    </message>
    <message>
      <source>Earlier messages that this e-mail quotes are not summarised.</source>
      <translation>Mesej terdahulu yang dipetik dalam e-mel ini tidak diringkaskan.</translation>
    </message>
    <message>
      <source>{name} is a scan that Ringkas could not read. It may be unclear, or in an alphabet that Ringkas does not recognise. Try a clearer scan, or ask for a typed copy.</source>
      <translation>{name} ialah imbasan yang tidak dapat dibaca oleh Ringkas. Imbasan itu mungkin kabur, atau dalam abjad yang tidak dikenali oleh Ringkas. Cuba imbasan yang lebih jelas, atau minta salinan bertaip.</translation>
    </message>
    <message>
      <source>This PDF holds other documents, which were not read: {names}. Save them from a PDF reader and open each one.</source>
      <translation>PDF ini mengandungi dokumen lain yang tidak dibaca: {names}. Simpan dokumen itu daripada pembaca PDF dan buka satu per satu.</translation>
    </message>
    <message>
      <source>This PDF is an XFA form, whose contents were not read. Open it in Adobe Reader, print it to a PDF and open that.</source>
      <translation>PDF ini ialah borang XFA, dan kandungannya tidak dibaca. Bukanya dalam Adobe Reader, cetak ke PDF dan buka fail itu.</translation>
    </message>
    <message>
      <source>No text could be read on {pages}.</source>
      <translation>Tiada teks yang dapat dibaca pada {pages}.</translation>
    </message>
    <message>
      <source>Text in a picture on {pages} could not be read.</source>
      <translation>Teks dalam gambar pada {pages} tidak dapat dibaca.</translation>
    </message>
    <message>
      <source>Check names and numbers on {pages}, read from a scan.</source>
      <translation>Semak nama dan nombor pada {pages}, yang dibaca daripada imbasan.</translation>
    </message>
    <message>
      <source>page {page}</source>
      <translation>halaman {page}</translation>
    </message>
    <message>
      <source>pages {pages}</source>
      <translation>halaman {pages}</translation>
    </message>
    <message>
      <source>Check names and numbers: they were read from a picture.</source>
      <translation>Semak nama dan nombor: semuanya dibaca daripada gambar.</translation>
    </message>
    <message>
      <source>The model that reads scans is missing or damaged. Install Ringkas again.</source>
      <translation>Model yang membaca imbasan hilang atau rosak. Pasang semula Ringkas.</translation>
    </message>
    <message>
      <source>{name} was not found. Check that it has not been moved or renamed.</source>
      <translation>{name} tidak ditemui. Pastikan fail itu tidak dialihkan atau ditukar nama.</translation>
    </message>
    <message>
      <source>{name} is not a file. Choose a document instead.</source>
      <translation>{name} bukan fail. Sila pilih dokumen.</translation>
    </message>
    <message>
      <source>{name} could not be opened. Close it in other programs and check that you may read it.</source>
      <translation>{name} tidak dapat dibuka. Tutup fail itu dalam program lain dan pastikan anda dibenarkan membacanya.</translation>
    </message>
    <message>
      <source>{name} is damaged or incomplete. Download it or save it again.</source>
      <translation>{name} rosak atau tidak lengkap. Muat turun atau simpannya semula.</translation>
    </message>
    <message>
      <source>Reading {name} failed, so it may be damaged. Save a new copy and open that.</source>
      <translation>{name} gagal dibaca dan mungkin rosak. Simpan salinan baharu dan buka salinan itu.</translation>
    </message>
    <message>
      <source>{name} is not a document that Ringkas reads. Save it as PDF, Word or plain text.</source>
      <translation>{name} bukan dokumen yang dapat dibaca oleh Ringkas. Simpannya sebagai PDF, Word atau teks biasa.</translation>
    </message>
    <message>
      <source>{name} is in an old format, from 1995 or before. Open it in LibreOffice or Microsoft Office, save it as PDF or in today's format, and open that.</source>
      <translation>{name} menggunakan format lama, dari tahun 1995 atau sebelumnya. Buka dalam LibreOffice atau Microsoft Office, simpan sebagai PDF atau dalam format terkini, dan buka fail itu.</translation>
    </message>
    <message>
      <source>{name} is protected in a way that Ringkas cannot open. Ask for an unprotected copy.</source>
      <translation>{name} dilindungi dengan cara yang tidak dapat dibuka oleh Ringkas. Minta salinan yang tidak dilindungi.</translation>
    </message>
    <message>
      <source>{name} has no text in it. Check that you chose the right file.</source>
      <translation>{name} tidak mengandungi teks. Pastikan anda memilih fail yang betul.</translation>
    </message>
    <message>
      <source>{name} holds only pictures or embedded objects, which were not read. To have their text read, save it as PDF and open that.</source>
      <translation>{name} hanya mengandungi gambar atau objek terbenam, yang tidak dibaca. Supaya teksnya dibaca, simpannya sebagai PDF dan buka fail itu.</translation>
    </message>
    <message>
      <source>{name} is a scan, and text recognition is not installed. Install ringkas[ocr] to read it.</source>
      <translation>{name} ialah imbasan, dan pengecaman teks belum dipasang. Pasang ringkas[ocr] untuk membacanya.</translation>
    </message>
    <message>
      <source>{name} holds pictures in which no text could be recognised. Try a clearer scan.</source>
      <translation>{name} mengandungi gambar yang teksnya tidak dapat dicam. Cuba imbasan yang lebih jelas.</translation>
    </message>
    <message>
      <source>{name} is a picture, and text recognition is not installed. Install ringkas[ocr] to read it.</source>
      <translation>{name} ialah gambar, dan pengecaman teks tidak dipasang. Pasang ringkas[ocr] untuk membacanya.</translation>
    </message>
    <message>
      <source>No text could be read in {name}. If it shows a document, photograph it again, closer and in good light.</source>
      <translation>Tiada teks dapat dibaca dalam {name}. Jika itu gambar dokumen, ambil gambarnya sekali lagi, lebih dekat dan dalam cahaya yang terang.</translation>
    </message>
    <message>
      <source>{name} is not a picture, and only pictures can be joined into one document. Open it by itself.</source>
      <translation>{name} bukan gambar, dan hanya gambar boleh dicantumkan menjadi satu dokumen. Buka fail itu secara berasingan.</translation>
    </message>
    <message>
      <source>No file was given. Choose at least one.</source>
      <translation>Tiada fail diberikan. Pilih sekurang-kurangnya satu.</translation>
    </message>
    <message>
      <source>That password does not open {name}. Check it and try again.</source>
      <translation>Kata laluan itu tidak dapat membuka {name}. Semak dan cuba lagi.</translation>
    </message>
    <message>
      <source>{name} is locked. Give its password to open it.</source>
      <translation>{name} berkunci. Berikan kata laluannya untuk membukanya.</translation>
    </message>
    <message>
      <source>Charts, large pictures and embedded objects were not read. Check these slides in the original: {slides}</source>
      <translation>Carta, gambar besar dan objek terbenam tidak dibaca. Semak slaid ini dalam fail asal: {slides}</translation>
    </message>
    <message>
      <source>Hidden slides were not read: {slides}</source>
      <translation>Slaid tersembunyi tidak dibaca: {slides}</translation>
    </message>
    <message>
      <source>This document has large pictures, and any text in them was not read. To have it read, save the document as PDF and open that.</source>
      <translation>Dokumen ini mempunyai gambar besar, dan sebarang teks di dalamnya tidak dibaca. Supaya teks itu dibaca, simpan dokumen sebagai PDF dan buka fail itu.</translation>
    </message>
    <message>
      <source>This document has embedded objects, such as equations, sheets or other files, that were not read. Check them in the original.</source>
      <translation>Dokumen ini mempunyai objek terbenam, seperti persamaan, hamparan atau fail lain, yang tidak dibaca. Semaknya dalam dokumen asal.</translation>
    </message>
    <message>
      <source>Give the length one way only: words, sentences or percent.</source>
      <translation>Nyatakan panjang dengan satu cara sahaja: perkataan, ayat atau peratus.</translation>
    </message>
    <message>
      <source>The percentage must be above 0 and at most 100.</source>
      <translation>Peratusan mestilah melebihi 0 dan tidak melebihi 100.</translation>
    </message>
    <message>
      <source>The length must be at least 1.</source>
      <translation>Panjang mestilah sekurang-kurangnya 1.</translation>
    </message>
    <message>
      <source>Choose one section, or notes for every chapter.</source>
      <translation>Pilih satu bahagian, atau nota untuk setiap bab.</translation>
    </message>
    <message>
      <source>With several documents, name a sentence by its anchor.</source>
      <translation>Bagi beberapa dokumen, namakan ayat dengan penambatnya.</translation>
    </message>
    <message>
      <source>There is no sentence {number}. This document's run from 0 to {last}.</source>
      <translation>Ayat {number} tidak wujud. Ayat dalam dokumen ini bernombor 0 hingga {last}.</translation>
    </message>
    <message>
      <source>There is no document to summarise. Open one first.</source>
      <translation>Tiada dokumen untuk diringkaskan. Buka satu dahulu.</translation>
    </message>
    <message>
      <source>Type a question of a few words or a sentence.</source>
      <translation>Taip soalan dalam beberapa perkataan atau satu ayat.</translation>
    </message>
    <message>
      <source>Pages and chapters are for one document. Leave them out.</source>
      <translation>Halaman dan bab hanya untuk satu dokumen. Tinggalkan pilihan itu.</translation>
    </message>
    <message>
      <source>That section is not in this document. Choose one of its own.</source>
      <translation>Bahagian itu tiada dalam dokumen ini. Pilih salah satu bahagiannya.</translation>
    </message>
    <message>
      <source>This document has no chapters. Summarise it as a whole.</source>
      <translation>Dokumen ini tiada bab. Ringkaskan keseluruhannya.</translation>
    </message>
    <message>
      <source>This document has no fixed pages. Leave out the page range.</source>
      <translation>Dokumen ini tiada halaman tetap. Jangan nyatakan julat halaman.</translation>
    </message>
    <message>
      <source>Slides {first} to {last} are not there. Choose from 1 to {count}.</source>
      <translation>Slaid {first} hingga {last} tidak wujud. Pilih dari 1 hingga {count}.</translation>
    </message>
    <message>
      <source>Pages {first} to {last} are not in this document. Choose from 1 to {count}.</source>
      <translation>Halaman {first} hingga {last} tiada dalam dokumen ini. Pilih antara 1 hingga {count}.</translation>
    </message>
    <message>
      <source>“{title}” has no text to summarise. Choose another section.</source>
      <translation>“{title}” tiada teks untuk diringkaskan. Pilih bahagian lain.</translation>
    </message>
    <message>
      <source>Slides {first} to {last} have no text to summarise. Choose others.</source>
      <translation>Slaid {first} hingga {last} tiada teks untuk diringkaskan. Pilih slaid lain.</translation>
    </message>
    <message>
      <source>Pages {first} to {last} have no text to summarise. Choose other pages.</source>
      <translation>Halaman {first} hingga {last} tidak mempunyai teks untuk diringkaskan. Pilih halaman lain.</translation>
    </message>
    <message>
      <source>There is no text to summarise. Give a text with some words.</source>
      <translation>Tiada teks untuk diringkaskan. Berikan teks yang mengandungi perkataan.</translation>
    </message>
    <message>
      <source>There is no {option} called “{value}”. Choose one of: {choices}.</source>
      <translation>Tiada {option} yang bernama “{value}”. Pilih salah satu daripada: {choices}.</translation>
    </message>
    <message>
      <source>Only “{title}”</source>
      <translation>“{title}” sahaja</translation>
    </message>
    <message>
      <source>Focused on “{words}”</source>
      <translation>Tertumpu pada “{words}”</translation>
    </message>
    <message>
      <source>Only slide {number}</source>
      <translation>Slaid {number} sahaja</translation>
    </message>
    <message>
      <source>Only slides {first} to {last}</source>
      <translation>Slaid {first} hingga {last} sahaja</translation>
    </message>
    <message>
      <source>Only page {page}</source>
      <translation>Halaman {page} sahaja</translation>
    </message>
    <message>
      <source>Only pages {first} to {last}</source>
      <translation>Halaman {first} hingga {last} sahaja</translation>
    </message>
    <message>
      <source>{name}: {notice}</source>
      <translation>{name}: {notice}</translation>
    </message>
    <message>
      <source>Not found on these slides: {words}. Try other focus words.</source>
      <translation>Tidak ditemui pada slaid ini: {words}. Cuba kata fokus yang lain.</translation>
    </message>
    <message>
      <source>Not found on these pages: {words}. Try other focus words.</source>
      <translation>Tidak ditemui pada halaman ini: {words}. Cuba perkataan fokus yang lain.</translation>
    </message>
    <message>
      <source>Not found in the main text: {words}. Try other focus words.</source>
      <translation>Tidak ditemui dalam teks utama: {words}. Cuba perkataan fokus yang lain.</translation>
    </message>
    <message>
      <source>No graphics card could be used, so the processor shortened the sentences.</source>
      <translation>Tiada kad grafik yang dapat digunakan, jadi ayat dipendekkan oleh pemproses.</translation>
    </message>
    <message>
      <source>Only English and Malay can be shortened, so these sentences are as written.</source>
      <translation>Hanya teks bahasa Inggeris dan bahasa Melayu boleh dipendekkan, jadi ayat-ayat ini kekal seperti asal.</translation>
    </message>
    <message>
      <source>This model shortens only English, so these sentences are as written.</source>
      <translation>Model ini hanya memendekkan teks bahasa Inggeris, jadi ayat-ayat ini kekal seperti asal.</translation>
    </message>
    <message>
      <source>Sentence {number} is both pinned and left out. Choose one.</source>
      <translation>Ayat {number} disemat dan dibuang serentak. Pilih salah satu.</translation>
    </message>
    <message>
      <source>Every sentence is left out. Put at least one back.</source>
      <translation>Semua ayat telah dibuang. Masukkan semula sekurang-kurangnya satu.</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>disunting</translation>
    </message>
    <message>
      <source>shortened</source>
      <translation>dipendekkan</translation>
    </message>
    <message>
      <source>The text may not answer this. These are the nearest passages.</source>
      <translation>Teks ini mungkin tidak menjawab soalan itu. Inilah petikan yang paling hampir.</translation>
    </message>
    <message>
      <source>Nothing in the text comes near this question.</source>
      <translation>Tiada apa-apa dalam teks yang hampir dengan soalan ini.</translation>
    </message>
    <message>
      <source>My note:</source>
      <translation>Nota saya:</translation>
    </message>
    <message>
      <source>Notes whose sentences have changed</source>
      <translation>Nota yang ayatnya telah berubah</translation>
    </message>
    <message>
      <source>What most of them say</source>
      <translation>Apa yang dinyatakan oleh kebanyakannya</translation>
    </message>
    <message>
      <source>Where they disagree</source>
      <translation>Perkara yang bercanggah</translation>
    </message>
    <message>
      <source>Overview of {count} documents</source>
      <translation>Gambaran keseluruhan {count} dokumen</translation>
    </message>
    <message>
      <source>From {name}</source>
      <translation>Daripada {name}</translation>
    </message>
  </context>
</TS>
