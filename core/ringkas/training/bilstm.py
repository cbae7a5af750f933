"""The pointer-generator of Gui et al. (2018): a BiLSTM encoder and an attending LSTM decoder."""

import torch
from torch import Tensor, nn

from ringkas.training.pointer import MASKED, BothWays, PointerGenerator, mix


class BiLstmPointer(PointerGenerator):
    def __init__(self, words: int, generated: int, width: int = 64) -> None:
        super().__init__()
        embedding, encoder, decoder, self.attending = 2 * width, 3 * width, 4 * width, width
        self.embed = nn.Embedding(words, embedding)
        nn.init.normal_(self.embed.weight, std=0.3)
        self.dropout = nn.Dropout(0.15)
        self.encoder = BothWays(embedding, encoder)
        self.bridge = nn.Linear(2 * encoder, 2 * decoder)
        self.decoder = nn.LSTM(embedding, decoder, batch_first=True)
        self.w_h = nn.Linear(2 * encoder, self.attending, bias=False)
        self.w_s = nn.Linear(decoder, self.attending)
        self.v = nn.Parameter(torch.randn(self.attending) * 0.3)
        self.p_vocab = nn.Sequential(
            nn.Linear(decoder + 2 * encoder, embedding), nn.Linear(embedding, generated)
        )
        self.p_copy = nn.Linear(decoder + 2 * encoder + embedding, 1)

    def parameter_groups(self) -> list[dict[str, object]]:
        rest = [value for name, value in self.named_parameters() if name != "embed.weight"]
        return [{"params": [self.embed.weight], "lr": 1e-2}, {"params": rest, "lr": 3e-3}]

    def encode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        starts = inputs["starts"]
        words = self.embed(inputs["pieces"].gather(1, starts.clamp(min=0)))  # [B,S,E]
        h, ends = self.encoder(self.dropout(words), starts)  # [B,S,2H], [B,2H]
        # W_h h rides along, so that no step has to work it out again.
        return {"memory": torch.cat([self.w_h(h), h], -1), "state": self.bridge(ends).tanh()}

    def decode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        keys, h = inputs["memory"][..., : self.attending], inputs["memory"][..., self.attending :]
        words = self.embed(inputs["previous"])  # [B,T,E]
        state, size = inputs["state"][None].float(), self.decoder.hidden_size
        s, after = self.decoder(words, (state[..., :size].clone(), state[..., size:].clone()))
        # v·tanh(x) as 2v·sigmoid(2x): softmax ignores the constant, and it trains much faster.
        doubled = (2 * keys)[:, None] + (2 * self.w_s(s))[:, :, None]  # [B,T,S,A]
        scores = doubled.sigmoid_() @ (2 * self.v)  # [B,T,S]
        scores = scores.float() + (inputs["starts"] < 0)[:, None].float() * MASKED
        context = scores.softmax(-1) @ h  # [B,T,2H]
        features = torch.cat([s, context], -1)
        gate = self.p_copy(torch.cat([features, words], -1))
        return mix(gate, self.p_vocab(self.dropout(features)), scores) | {
            "next_state": torch.cat(after, -1)[0]
        }
