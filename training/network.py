"""The tagger's network: a two-layer BiLSTM over hashed spellings and the encoder's vectors."""

import torch
from torch import Tensor, nn

from steward.language.tagger.features import BUCKETS, ENCODER_WIDTH
from steward.language.tagger.labels import Goal, Role

SPELLING, MEANING, STATE = 64, 96, 112


class TrainableNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spelling = nn.Embedding(BUCKETS, SPELLING)
        # Small, so that a bucket that training never met says nothing.
        nn.init.normal_(self.spelling.weight, std=0.02)
        self.meaning = nn.Linear(ENCODER_WIDTH, MEANING)
        self.lstm = nn.LSTM(SPELLING + MEANING, STATE, 2, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(0.2)
        self.goal = nn.Sequential(
            nn.Linear(2 * STATE + ENCODER_WIDTH, 192), nn.ReLU(), nn.Linear(192, len(Goal))
        )
        self.role = nn.Linear(2 * STATE, len(Role))

    def forward(self, hashes: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Returns logits for each sentence's goal and each word's role.

        A batch holds sentences of one length, so nothing is padded.
        """
        spelling = self.spelling(hashes)
        if self.training:
            # Hiding a word's spelling teaches the network to read unknown words from context.
            shown = torch.rand(*hashes.shape[:2], 1, 1) > 0.12
            spelling = spelling * (shown | (torch.arange(hashes.shape[2]) == 0)[:, None])
        words = torch.cat([spelling.sum(2), self.meaning(vectors)], 2)
        states = self.dropout(self.lstm(self.dropout(words))[0])
        sentence = torch.cat([states.amax(1), self.dropout(vectors.mean(1))], 1)
        return self.goal(sentence), self.role(states)
