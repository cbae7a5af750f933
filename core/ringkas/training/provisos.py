"""Conditions, exceptions, denials, hedges and limits to hang on the end of training sentences.

Many look like harmless remarks and hold none of the guard's listed words, so the learned check
has to recognise them by their sense. The phrases are model-written.
"""

import random
import re

ENGLISH = {
    "proviso": "<condition>|<condition>|<exception>|<denial>|<denial>|<hedge>|<limit>|<source>",
    "condition": (
        "<,> <given> <clause>|<,> <upon> <need>|, <absolute>|<,> should <who> <agree>"
        "| (<upon> <need>)|, which <depends> <need>|, and this <depends> <need>"
        "|, where <clause>|, when <clause>|, with <need> <wanted>|, <lacking> <need>"
    ),
    "given": (
        "once|where|when|after|as soon as|on the understanding that|on the basis that|while"
        "|with the proviso that|on the assumption that|presuming|given that|in cases where"
        "|for as long as|granted that|always supposing|the moment|any time|but just when"
    ),
    "upon": (
        "upon|on receipt of|on production of|in return for|in exchange for|with|given|after"
        "|dependent on|following|on proof of|awaiting|against|hinging on|based on|tied to"
    ),
    "lacking": "absent|in the absence of|short of|for want of|lacking|in default of",
    "depends": "depends on|hinges on|requires|rests on|still needs|awaits|is tied to|presupposes",
    "wanted": "required first|still to come|still outstanding|needed beforehand|a precondition",
    "absolute": (
        "weather permitting|space allowing|funds permitting|all being well|time permitting"
        "|other things being equal|stocks lasting|where available|where applicable|as needed"
    ),
    "exception": (
        "<,> <leaving> <group>| (<leaving> <group>)|, <group> aside|, with <group> left out"
        "|, which leaves out <group>|, <though> <group> <differ>|, and <group> <differ>"
        "|, while <group> <differ>|; <group> <differ>"
        "|, <counting> <cost>"
    ),
    "leaving": (
        "bar|save|leaving aside|setting aside|omitting|ignoring|discounting|minus|less|sparing"
        "|before counting|net of|stripping out|outside of|disregarding|but for|beyond"
    ),
    "counting": "before|after|plus|counting|net of|gross of|with|including|on top of",
    "cost": "tax|fees|interest|a charge of <amount>|deductions|inflation|costs of <amount>",
    "differ": "are left out|are treated differently|pay nothing|are spared|fall outside this",
    "denial": (
        ", <a_claim> <that> <who> <rejects>|, which <who> <rejects>|, <a_claim> <shown_false>"
        "|, <a_claim> that <was_false>|, which <was_false>"
        "|, <though> <who> <rejects> <it>|, and <who> <rejects> <it>"
        "| (<who> <rejects> <it>)| -- <a_claim> <shown_false>|, <though> this <was_false>"
        "|, before <recanting>|, something <who> <rejects>|; <who> <rejects> <it>"
    ),
    "a_claim": (
        "a claim|an account|a story|a charge|an assertion|a figure|a version of events|a finding"
        "|a report|an idea|a suggestion|a result|a verdict|a statement|a belief|a theory"
        "|a link|a gain|an effect|a sum|a ruling|a pattern|a forecast|a promise"
    ),
    "that": "that|which|",
    "rejects": (
        "rejects|rejected|contests|contested|has dismissed|questions|challenged|doubts|disowned"
        "|calls a lie|called nonsense|contradicted|has repudiated|strongly rebutted|disagrees with"
        "|branded absurd|described as fiction|laughed off|disavowed|takes issue with"
    ),
    "it": "it|this|that|the claim|the account|the figures",
    "shown_false": (
        "later shown to be a lie|since abandoned|with little evidence behind it|open to doubt"
        "|that proved inaccurate|now thought to be bogus|reversed on appeal|since corrected"
        "|contradicted by the records|that lacks any proof|far from certain|at odds with the facts"
    ),
    "was_false": (
        "turned out to be a lie|proved inaccurate|was later reversed|is far from the truth"
        "|was an error|remains to be proved|is open to question|was made up|may be chance"
        "|was set aside on appeal|failed to stand up|has since been corrected|is doubtful"
        "|is explained by other things|has other causes|soon wore off|was too small to matter"
    ),
    "recanting": "taking it back|admitting it was a lie|recanting|correcting the figure",
    "hedge": (
        ", it seems|, it appears|, it is thought|, or so it is said|, in all likelihood|, on paper"
        "|, by some estimates|, at first sight|, as far as anyone knows|, it is feared|, at a guess"
        "|, <though> the evidence is <weak>|, based on <weak> evidence|, judging by <weak> data"
        "|, which is a <weak> estimate| (a <weak> estimate)|, to all appearances|, in a sense"
    ),
    "though": "though|although|but|yet|even though",
    "weak": "thin|weak|preliminary|early|anecdotal|rough|provisional|patchy|tentative|mixed",
    "limit": (
        "<,> <capped> <amount>| (<capped> <amount>)|<,> <within> <period>|<,> <just_for> <group>"
        "|, which <lapses> <period>|, and it <lapses> <period>|, for <group> alone|, in mice"
        "|, with a ceiling of <amount>|, at least in the laboratory|, in part|, for now"
    ),
    "capped": "up to|capped at|limited to|to a ceiling of|stopping at|topping out at",
    "within": "within|for the first|for up to|expiring after|lasting just|valid for|ending after",
    "just_for": "restricted to|reserved for|confined to|just for|limited to|in the case of|among",
    "lapses": "lapses after|expires in|runs out after|holds for just|ends after",
    "source": (
        ", <who> <says>|, as <who> <tells_it>|, in the view of <who>|, in the words of <who>"
        "|, going by <a_claim> from <who>|, on the word of <who>|, per <who>|, or so <who> <says>"
    ),
    "says": "claims|maintains|contends|believes|suspects|asserted|estimates|reckons|insisted",
    "tells_it": "tells it|sees it|would have it|put it|remembers it",
    "clause": (
        "<who> agrees|<who> gives consent|the fee is paid|the form has been signed|funds allow"
        "|<need> is obtained|<need> has been received|the tests are passed|demand holds up"
    ),
    "agree": "agree|object|ask for it|fail to pay|give consent|withdraw|so decide",
    "need": (
        "written consent|approval by <who>|a valid receipt|full payment|a medical certificate"
        "|a licence|a vote by shareholders|prior notice|planning permission|a signed agreement"
    ),
    "who": (
        "the company|the board|her lawyer|the landlord|the ministry|a doctor|the union|the court"
        "|his family|the regulator|the council|the owner|the insurer|the defence|the bank|he|she"
    ),
    "group": (
        "children|pensioners|part-time staff|small firms|members|new customers|weekends|smokers"
        "|one-off costs|rural areas|students|existing tenants|imports|severe cases|residents"
    ),
    "amount": "$500|£2,000|ten percent|three a year|half the cost|40 hours|two doses",
    "period": "30 days|six months|a year|two weeks|48 hours|the trial period",
    ",": ",|,|",
}
MALAY = {
    "proviso": "<condition>|<condition>|<exception>|<denial>|<denial>|<hedge>|<limit>|<source>",
    "condition": (
        "<,> <given> <clause>|<,> <upon> <need>|, <absolute>| (<upon> <need>)"
        "|, yang <depends> <need>|, dan ini <depends> <need>|, dengan <need> <wanted>"
    ),
    "given": (
        "apabila|setelah|selepas|sebaik sahaja|atas persefahaman bahawa|dengan andaian|bila"
        "|dalam keadaan|sepanjang|tatkala|begitu|sesudah|itu pun selepas|dengan janji"
    ),
    "upon": (
        "dengan|selepas menerima|dengan menunjukkan|sebagai balasan kepada|berdasarkan|atas"
        "|sementara menanti|berikutan|setelah mendapat|tertumpang pada|dalam ketiadaan"
    ),
    "depends": "memerlukan|masih menanti|terikat dengan|terletak pada|menuntut",
    "wanted": "diperlukan dahulu|masih dinantikan|masih tertangguh|sebagai prasyarat",
    "absolute": "mengikut keadaan cuaca|mengikut kemampuan dana|di mana berkenaan|ikut keperluan",
    "exception": (
        "<,> <leaving> <group>| (<leaving> <group>)|, dengan <group> diketepikan"
        "|, <though> <group> <differ>|, sementara <group> <differ>|; <group> <differ>"
        "|, <counting> <cost>"
    ),
    "leaving": "selain|di luar|tolak|dengan mengetepikan|setelah mengasingkan|lain halnya bagi",
    "counting": "sebelum|selepas|campur|ditambah|setelah ditolak|termasuk",
    "cost": "cukai|yuran|faedah|caj <amount>|potongan|inflasi",
    "differ": "diketepikan|dilayan secara berbeza|terlepas|berada di luar skop ini",
    "denial": (
        ", <a_claim> yang <rejected> <who>|, <a_claim> yang <was_false>|, yang <was_false>"
        "|, <though> <who> <rejects>|, dan <who> <rejects>| (<who> <rejects>)|; <who> <rejects>"
        "|, <though> ini <was_false>|, sebelum <recanting>"
    ),
    "a_claim": "satu cerita|kenyataan|angka|laporan|dapatan|tanggapan|keputusan|janji|ramalan",
    "rejected": "ditolak|dipersoalkan|diragui|dibantah|diketawakan|ditepis|dicabar oleh",
    "rejects": "menolaknya|mempersoalkannya|meraguinya|membantah|menepisnya|menyebutnya karut",
    "was_false": (
        "rupanya dusta|ternyata meleset|kemudian diubah|jauh daripada kebenaran|satu kesilapan"
        "|masih boleh dipertikaikan|direka-reka|diketepikan semasa rayuan|sudah diperbetulkan"
        "|bercanggah dengan rekod|kurang bukti|terlalu kecil untuk memberi kesan"
    ),
    "recanting": "menariknya balik|mengaku berbohong|membetulkan angka itu",
    "hedge": (
        ", nampaknya|, rasanya|, khabarnya|, di atas kertas|, pada pandangan pertama|, agaknya"
        "|, setakat yang diketahui|, <though> buktinya <weak>|, berdasarkan data yang <weak>"
        "| (anggaran yang <weak>)"
    ),
    "though": "walaupun|meskipun|tetapi|namun|biarpun|cuma",
    "weak": "tipis|lemah|masih awal|kasar|sementara|bercampur-campur",
    "limit": (
        "<,> <capped> <amount>| (<capped> <amount>)|<,> <within> <period>|<,> <just_for> <group>"
        "|, yang luput selepas <period>|, pada tikus|, di makmal|, sebahagiannya|, buat sementara"
    ),
    "capped": "sehingga|dihadkan kepada|setakat|dengan siling|paling banyak",
    "within": "dalam masa|untuk tempoh|selama|sah untuk|tamat selepas",
    "just_for": "khas untuk|dikhaskan bagi|terbatas kepada|dalam kes|dalam kalangan",
    "source": (
        ", <says> <who>|, pada pandangan <who>|, mengikut cerita <who>|, begitu <says> <who>"
        "|, berdasarkan <a_claim> daripada <who>"
    ),
    "says": "dakwa|hujah|anggar|tegas|jangka|syak|cerita",
    "clause": (
        "<who> bersetuju|<who> memberi izin|yuran dibayar|borang ditandatangani|dana mencukupi"
        "|<need> diperoleh|<need> diterima|ujian itu lulus|permintaan kekal tinggi"
    ),
    "need": (
        "kebenaran bertulis|kelulusan <who>|resit yang sah|bayaran penuh|sijil perubatan|lesen"
        "|undian pemegang saham|notis awal|kebenaran merancang"
    ),
    "who": (
        "syarikat itu|lembaga pengarah|peguamnya|tuan rumah|kementerian|doktor|kesatuan|mahkamah"
        "|keluarganya|pihak majlis|pemilik|pihak bank|beliau"
    ),
    "group": (
        "kanak-kanak|pesara|pekerja sambilan|syarikat kecil|ahli|pelanggan baharu|perokok"
        "|kawasan pedalaman|pelajar|penyewa sedia ada|barang import|kes yang teruk"
    ),
    "amount": "RM500|RM2,000|sepuluh peratus|tiga kali setahun|separuh kos|40 jam|dua dos",
    "period": "30 hari|enam bulan|setahun|dua minggu|48 jam",
    ",": ",|,|",
}
GRAMMARS = {"en": ENGLISH, "ms": MALAY}


def write_proviso(chance: random.Random, language: str, symbol: str = "proviso") -> str:
    template = chance.choice(GRAMMARS[language][symbol].split("|"))
    return re.sub(r"<([\w,]+)>", lambda slot: write_proviso(chance, language, slot[1]), template)
