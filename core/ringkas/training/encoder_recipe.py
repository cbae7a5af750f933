"""From a pretrained multilingual model to the `encoder` and `pieces` folders."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from sentencepiece import SentencePieceProcessor
from torch import Tensor, nn

from ringkas.evaluation import Record, load_corpus
from ringkas.models import encoder, pieces
from ringkas.models.manifest import MANIFEST, write_manifest
from ringkas.reading import parse
from ringkas.training.bilingual import Bilingual, commonest_pieces, mask_of, pruned_splitter
from ringkas.training.encodings import mean_states
from ringkas.training.graph_export import export_graph
from ringkas.training.labelled import load_letters
from ringkas.training.piece_vectors import fit_vectors, save_vectors

PIECES = 30_000
DOCUMENTS = 1500  # of each corpus of texts with summaries
OPENING = 6  # sentences


class _Part(nn.Module):
    def __init__(self, model: Bilingual, first: int, given: Sequence[int]) -> None:
        super().__init__()
        self.model, self.first, self.given = model, first, given

    def forward(self, pieces: Tensor, states: Tensor | None = None) -> tuple[Tensor, ...]:
        states, mask = self.model.embed(pieces) if states is None else (states, mask_of(pieces))
        found = {}
        for depth in range(self.first, self.given[-1]):
            states = found[depth + 1] = self.model.layers[depth](states, mask)
        return tuple(found[depth] for depth in self.given)


def train_encoder(corpora: Sequence[Path], out: Path, seed: int, backbone: str) -> None:
    """The corpora choose the pieces, and give the sentences that the pieces' vectors learn from."""
    torch.manual_seed(seed)
    groups = [group for path in corpora for group in _by_language(_records(path))]
    groups += _by_language(load_letters())
    kept = commonest_pieces(backbone, ([r["text"] for r in group] for group in groups), PIECES)
    model = Bilingual(backbone, kept)
    _export_layers(model, out / encoder.FOLDER_NAME)

    definition = pruned_splitter(backbone, kept)
    splitter = SentencePieceProcessor(model_proto=definition)
    embedded = model.embedded(model.table).detach()
    # The encoder loads only beside its pieces, so they have a stand-in table until it has run.
    _export_pieces(splitter, embedded[:, :1], out / pieces.FOLDER_NAME)
    texts = list(dict.fromkeys(text for group in groups for r in group for text in _sentences(r)))
    depth = max(max(encoder.PARTS.values()))
    meanings = mean_states(encoder.load_encoder(models=out), texts, depth, out / "cache")
    table = fit_vectors(splitter, embedded, texts, meanings)
    _export_pieces(splitter, table, out / pieces.FOLDER_NAME)
    (out / encoder.FOLDER_NAME / MANIFEST).touch()  # so that it is loaded anew, with this table


def _records(path: Path) -> list[Record]:
    """A corpus of single sentences has each as a text."""
    records = load_corpus(path, DOCUMENTS)
    if all("summary" in record for record in records):
        return records
    return [{"text": record.get("sentence", "")} | record for record in load_corpus(path)]


def _by_language(records: Sequence[Record]) -> list[list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[record.get("language")].append(record)
    return list(groups.values())


def _sentences(record: Record) -> Iterator[str]:
    """All of a labelled document. Other texts make up for the scarcity of Malay."""
    document = parse(record["text"], language=record.get("language"))
    count = None if "points" in record else 0 if document.language == "en" else OPENING
    return (document.text_of(s).replace("\n", " ") for s in document.sentences[:count])


def _export_layers(model: Bilingual, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    example = {"pieces": torch.tensor([[1, 3, 4, 2], [1, 3, 2, encoder.PADDING]])}
    first, files, inputs = 0, [], {}
    for part, given in encoder.PARTS.items():
        outputs = [f"layer{depth}" for depth in given]
        files += export_graph(_Part(model, first, given), example, outputs, 2, folder / part)
        first, inputs[part] = given[-1], list(example)
        example["states"] = torch.zeros(2, 4, model.table.shape[1])
    write_manifest(folder, "bert", inputs, files)


def _export_pieces(splitter: SentencePieceProcessor, table: Tensor, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / pieces.SPLITTER).write_bytes(splitter.serialized_model_proto())
    save_vectors(splitter, table, folder / pieces.VECTORS)
    write_manifest(folder, "pieces", {}, [folder / pieces.SPLITTER, folder / pieces.VECTORS])
