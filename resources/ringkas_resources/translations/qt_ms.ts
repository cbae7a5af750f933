<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ms" sourcelanguage="en">
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Batal</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Simpan</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Buka</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Tutup</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Ya</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Tidak</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Undo</source>
      <translation>Buat &amp;asal</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Buat &amp;semula</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Po&amp;tong</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>Sa&amp;lin</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Tam&amp;pal</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Padam</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Pilih semua</translation>
    </message>
  </context>
  <context>
    <name>QAbstractSpinBox</name>
    <message>
      <source>&amp;Select All</source>
      <translation>&amp;Pilih semua</translation>
    </message>
    <message>
      <source>&amp;Step up</source>
      <translation>&amp;Naik</translation>
    </message>
    <message>
      <source>Step &amp;down</source>
      <translation>&amp;Turun</translation>
    </message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message>
      <source>Scroll here</source>
      <translation>Tatal ke sini</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>Atas sekali</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>Bawah sekali</translation>
    </message>
    <message>
      <source>Left edge</source>
      <translation>Tepi kiri</translation>
    </message>
    <message>
      <source>Right edge</source>
      <translation>Tepi kanan</translation>
    </message>
    <message>
      <source>Page up</source>
      <translation>Naik sehalaman</translation>
    </message>
    <message>
      <source>Page down</source>
      <translation>Turun sehalaman</translation>
    </message>
    <message>
      <source>Page left</source>
      <translation>Ke kiri sehalaman</translation>
    </message>
    <message>
      <source>Page right</source>
      <translation>Ke kanan sehalaman</translation>
    </message>
    <message>
      <source>Scroll up</source>
      <translation>Tatal ke atas</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>Tatal ke bawah</translation>
    </message>
    <message>
      <source>Scroll left</source>
      <translation>Tatal ke kiri</translation>
    </message>
    <message>
      <source>Scroll right</source>
      <translation>Tatal ke kanan</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Lihat dalam:</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>Lihat dalam:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>&amp;Nama fail:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>&amp;Jenis fail:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Jenis fail:</translation>
    </message>
    <message>
      <source>Directory:</source>
      <translation>Folder:</translation>
    </message>
    <message>
      <source>Directories</source>
      <translation>Folder</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>&amp;Buka</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Simpan</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>&amp;Pilih</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Kembali</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Ke hadapan</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Folder induk</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Cipta folder baharu</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Folder baharu</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>Folder &amp;baharu</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Paparan senarai</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Paparan terperinci</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Namakan semula</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Padam</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>Tunjukkan fail &amp;tersembunyi</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 sudah wujud.
Gantikan fail itu?</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Fail tidak ditemui.
Sila semak nama fail.</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Name</source>
      <translation>Nama</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Saiz</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Jenis</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Tarikh diubah</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Komputer</translation>
    </message>
  </context>
  <context>
    <name>QPrintDialog</name>
    <message>
      <source>Print</source>
      <translation>Cetak</translation>
    </message>
    <message>
      <source>&amp;Print</source>
      <translation>&amp;Cetak</translation>
    </message>
    <message>
      <source>&amp;Options &gt;&gt;</source>
      <translation>&amp;Pilihan &gt;&gt;</translation>
    </message>
    <message>
      <source>&amp;Options &lt;&lt;</source>
      <translation>&amp;Pilihan &lt;&lt;</translation>
    </message>
    <message>
      <source>Print to File (PDF)</source>
      <translation>Cetak ke fail (PDF)</translation>
    </message>
  </context>
  <context>
    <name>QPrintWidget</name>
    <message>
      <source>Printer</source>
      <translation>Pencetak</translation>
    </message>
    <message>
      <source>&amp;Name:</source>
      <translation>&amp;Nama:</translation>
    </message>
    <message>
      <source>P&amp;roperties</source>
      <translation>&amp;Sifat</translation>
    </message>
    <message>
      <source>Location:</source>
      <translation>Lokasi:</translation>
    </message>
    <message>
      <source>Type:</source>
      <translation>Jenis:</translation>
    </message>
    <message>
      <source>Output &amp;file:</source>
      <translation>&amp;Fail output:</translation>
    </message>
  </context>
</TS>
