"""Where tensors live and how they are multiplied."""

from typing import Any

import torch
from torch import Tensor

from litreview.errors import LitreviewError

# torch's default BLAS leaves AVX-512 idle on AMD processors. Without it, oneDNN is the slower.
USES_ONEDNN = (
    torch.backends.cpu.get_cpu_capability() == "AVX512"
    and torch.backends.mkldnn.is_available()
    and hasattr(torch.ops.mkldnn, "_linear_pointwise")
)
_LEAST_ONEDNN_WORK = 2**22


def choose_device(name: str = "auto") -> torch.device:
    """Turn "auto", "cpu", "cuda" or "cuda:N" into a device that exists."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    kind, _, number = name.partition(":")
    if name != "cpu" and (kind != "cuda" or not (number or "0").isdigit()):
        raise LitreviewError(f"Unknown device '{name}'. Choose from: auto, cpu, cuda, cuda:N.")
    if kind == "cuda" and int(number or 0) >= torch.cuda.device_count():
        raise LitreviewError(
            f"There is no device '{name}': torch {torch.__version__} sees "
            f"{torch.cuda.device_count()} GPUs. Use the device 'cpu'."
        )
    return torch.device(name)


def linear(rows: Tensor, others: Tensor, bias: Tensor | None = None) -> Tensor:
    """Return ``rows @ others.T + bias`` for shapes (..., n, k) and (m, k)."""
    is_large = rows.numel() * len(others) >= _LEAST_ONEDNN_WORK
    if not (USES_ONEDNN and rows.is_cpu and rows.dtype == torch.float32 and is_large):
        return torch.nn.functional.linear(rows, others, bias)
    product: Tensor = _OneDnnLinear.apply(rows, others, bias)
    return product


class _OneDnnLinear(torch.autograd.Function):
    """torch gives this kernel no gradient. Its gradients are two more such products."""

    @staticmethod
    def forward(context: Any, rows: Tensor, others: Tensor, bias: Tensor | None) -> Any:
        if any(context.needs_input_grad):
            context.save_for_backward(rows if context.needs_input_grad[1] else None, others)
        return torch.ops.mkldnn._linear_pointwise(
            rows.contiguous(), others.contiguous(), bias, "none", [], ""
        )

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        (rows, others), flat = context.saved_tensors, gradient.flatten(0, -2)
        of_rows, of_others, of_bias = context.needs_input_grad
        return (
            linear(gradient, others.T) if of_rows else None,
            linear(flat.T, rows.flatten(0, -2).T) if of_others else None,
            flat.sum(0) if of_bias else None,
        )


def spectral_entropy(grams: Tensor) -> Tensor:
    """Return the entropy, in nats, of the eigenvalues' shares of Gram matrices (..., n, n)."""
    values = torch.linalg.eigvalsh(grams).clamp(min=0)
    entropy: Tensor = torch.special.entr(values / values.sum(-1, keepdim=True)).sum(-1)
    return entropy
