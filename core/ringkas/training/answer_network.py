"""The network that weighs a shortlist: which sentence answers the question, if any does."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn

WIDTH, TOKEN_WIDTH, MEANING_WIDTH, ROUNDS = 48, 16, 12, 2
DROPOUT, MEANING_DROPOUT = 0.1, 0.4

_ABSENT = -1e4
_COSINE_SCALE = 4.0  # brings cosines to about the spread of the other inputs


def _layers(given: int, hidden: int, made: int) -> nn.Module:
    return nn.Sequential(nn.Linear(given, hidden), nn.ReLU(), nn.Linear(hidden, made))


def _mean(values: Tensor, present: Tensor, axis: int) -> Tensor:
    return (values * present).sum(axis, keepdim=True) / present.sum(axis, keepdim=True).clamp(min=1)


def _best(values: Tensor, present: Tensor, axis: int) -> Tensor:
    return (values + (1 - present) * _ABSENT).amax(axis, keepdim=True)


class _Matcher(nn.Module):
    """Sums up how well a sentence matches each word or piece of the question, by its worth."""

    def __init__(self, kinds: int, traits: int) -> None:
        super().__init__()
        self.token = nn.Linear(traits + 2, TOKEN_WIDTH)
        self.match = nn.Linear(kinds, TOKEN_WIDTH, bias=False)
        self.worth = _layers(traits + 2, TOKEN_WIDTH, 1)

    def forward(self, matches: Tensor, traits: Tensor, present: Tensor) -> Tensor:
        """[batch, token, sentence, kind] and [batch, token, trait], of which the first marks
        those that are not padding, to [batch, sentence, width]."""
        matches = matches * _COSINE_SCALE
        own, present = matches[..., 0], present[:, None]
        known = torch.cat([traits, _best(own, present, 2), _mean(own, present, 2)], -1)
        worth = (self.worth(known) + (1 - traits[..., :1]) * _ABSENT).softmax(1)
        judged = (self.match(matches) + self.token(known)[:, :, None]).relu()
        weighed: Tensor = torch.cat([matches, judged], -1) * worth[..., None]
        return weighed.sum(1)


class Answerer(nn.Module):
    def __init__(self, sizes: Mapping[str, int]) -> None:
        super().__init__()
        self.words = _Matcher(sizes["word_matches"], sizes["word_traits"])
        self.pieces = _Matcher(sizes["piece_matches"], sizes["piece_traits"] + MEANING_WIDTH)
        self.piece_meaning = nn.Linear(sizes["piece_meanings"], MEANING_WIDTH)
        self.meaning = nn.Linear(sizes["sentence_meanings"], MEANING_WIDTH)
        self.wanted = nn.Linear(MEANING_WIDTH, MEANING_WIDTH)
        given = sizes["word_matches"] + sizes["piece_matches"] + sizes["sentence_traits"]
        self.enter = nn.Linear(2 * (given + 2 * TOKEN_WIDTH) + 2 * MEANING_WIDTH, WIDTH)
        heard = WIDTH * (1 + sizes["relations"])
        self.rounds = nn.ModuleList(_layers(heard, WIDTH, WIDTH) for _ in range(ROUNDS))
        self.score = _layers(WIDTH, WIDTH, 1)
        self.none = _layers(2 * WIDTH, WIDTH, 1)
        self.drop, self.drop_meaning = nn.Dropout(DROPOUT), nn.Dropout(MEANING_DROPOUT)

    def forward(self, given: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Logits: of each sentence among the others, and of there being no answer at all."""
        present, traits = given["present"], given["piece_traits"]
        asked = self.piece_meaning(self.drop_meaning(given["piece_meanings"]) * _COSINE_SCALE)
        told = self.meaning(self.drop_meaning(given["sentence_meanings"]) * _COSINE_SCALE)
        wanted = self.wanted(_mean(asked, traits[..., :1], 1))
        by_word = self.words(given["word_matches"], given["word_traits"], present)
        by_piece = self.pieces(given["piece_matches"], torch.cat([traits, asked], -1), present)
        seen = torch.cat([by_word, by_piece, given["sentence_traits"] * 2], -1)
        there = present[..., None]
        seen = torch.cat([seen, 2 * (seen - _mean(seen, there, 1)), told, told * wanted], -1)
        states = self.enter(seen)
        links = given["relations"].transpose(2, 3)
        links = (links / links.sum(-1, keepdim=True).clamp(min=1)).flatten(1, 2)
        for layers in self.rounds:
            heard = (links @ states).reshape(states.shape[0], states.shape[1], -1)
            states = states + layers(self.drop(torch.cat([states, heard], -1)))
        scores = self.score(self.drop(states))[..., 0] + (1 - present) * _ABSENT
        chosen = scores.softmax(1).detach()[:, None] @ states
        return scores, self.none(torch.cat([chosen, _mean(states, there, 1)], -1))[:, 0, 0]


class Panel(nn.Module):
    """Several networks, averaged. Gives each sentence's share of the choice, and the chance that
    there is an answer."""

    def __init__(self, members: Sequence[Answerer], names: Sequence[str]) -> None:
        super().__init__()
        self.members, self.names = nn.ModuleList(members), names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        given = dict(zip(self.names, inputs, strict=True))
        scores, none = zip(*(member(given) for member in self.members), strict=True)
        return torch.stack(scores).mean(0).softmax(1), (-torch.stack(none).mean(0)).sigmoid()
