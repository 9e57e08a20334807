"""torch's Adam without its bookkeeping, which takes far longer than a small net's arithmetic."""

import torch
from torch import Tensor


class LeanAdam(torch.optim.Adam):
    """It calls the kernel of `Adam(fused=True)` directly. A test holds that the two agree."""

    def __init__(self, weights: list[Tensor], learning_rate: float) -> None:
        super().__init__(weights, learning_rate)
        self._weights, self._count = weights, torch.zeros(())
        self._count_in_place = self._count.numpy()
        self._means = [torch.zeros_like(weight) for weight in weights]
        self._squares = [torch.zeros_like(weight) for weight in weights]

    def zero_grad(self, set_to_none: bool = True) -> None:
        for weight in self._weights:
            weight.grad = None

    def step(self, closure: None = None) -> None:  # type: ignore[override]
        self._count_in_place += 1
        weights, dials = self._weights, self.defaults
        torch._fused_adam_(
            weights,
            [weight.grad for weight in weights],  # type: ignore[misc]
            self._means,
            self._squares,
            [],
            [self._count] * len(weights),
            lr=dials["lr"],
            beta1=dials["betas"][0],
            beta2=dials["betas"][1],
            weight_decay=0.0,
            eps=dials["eps"],
            amsgrad=False,
            maximize=False,
        )

    step.hooked = True  # type: ignore[attr-defined]  # or torch wraps it for its profiler
