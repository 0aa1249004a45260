"""Loading one side of a Hugging Face model, and taking its states."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from litreview.errors import LitreviewError
from litreview.features.identity import ModelRef
from litreview.modalities import MODALITIES
from litreview.tensors import USES_ONEDNN, linear

# Checkpoints often lack these, and no hidden state depends on them.
_UNUSED_WEIGHTS = ("pooler.", "masked_spec_embed", "mask_token")


@dataclass(frozen=True)
class ModelShape:
    """A side's size. ``parameters`` includes a decoder's output head, as published sizes do."""

    parameters: int
    layers: int
    width: int


def hub() -> Any:
    """Import transformers, which takes seconds, and quieten it."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return transformers


def model_shape(model: ModelRef) -> ModelShape:
    """Size a model from its configuration alone."""
    with torch.device("meta"):
        whole = _from_config(model)
    side = _side_of(whole, model)
    parameters = sum(weights.numel() for weights in side.parameters())
    is_untied = not getattr(whole.config, "tie_word_embeddings", True)
    if model.takes_text and is_untied and not _is_encoder_decoder(whole):
        parameters += side.get_input_embeddings().weight.numel()
    return ModelShape(parameters, side.config.num_hidden_layers, side.config.hidden_size)


def load_network(model: ModelRef, device: torch.device, *, head: bool = False) -> Any:
    """Return the side as a float32 module or, with ``head``, the whole causal language model.

    Twins are drawn on the CPU, so any device gets the same.
    """
    if head and type(_config(model)) not in hub().MODEL_FOR_CAUSAL_LM_MAPPING:
        raise LitreviewError("It is not a model that predicts the next word.")
    if model.twin_seed is not None:
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(model.twin_seed)
            whole = _from_config(model)
            side = _with_head(whole) if head else _side_of(whole, model)
    else:
        builder = hub().AutoModelForCausalLM if head else hub().AutoModel
        whole, report = builder.from_pretrained(
            model.name, dtype=torch.float32, output_loading_info=True, **model.options
        )
        side = whole if head else _side_of(whole, model)
        used = {id(weights) for weights in side.parameters()}
        random = [
            name
            for name, weights in whole.named_parameters()
            if name in report["missing_keys"] and id(weights) in used
            if not any(part in name for part in _UNUSED_WEIGHTS)
        ]
        if random:
            raise LitreviewError(
                f"The checkpoint lacks {len(random)} of the model's weights, such as {random[0]}, "
                "which would be left random."
            )
    return speed_up(side.eval().requires_grad_(False).to(device))


def speed_up(network: Any) -> Any:
    """Swap in faster kernels for the same formulas."""
    for module in network.modules():
        kind = type(module).__name__
        if (
            kind == "Conv1D" and USES_ONEDNN
        ):  # GPT-2's linear layer, which stores its weights transposed.
            module.weight.data = module.weight.data.T.contiguous().T
            module.forward = partial(_transposed_linear, module)
        elif kind == "Linear":
            module.forward = partial(linear, others=module.weight, bias=module.bias)
        elif kind in ("NewGELUActivation", "GELUTanh"):
            module.forward = _tanh_gelu
    return network


def hidden_states(
    network: Any, inputs: dict[str, Any], *, gradients: bool = False
) -> tuple[list[Tensor], Tensor]:
    """Return the embedding and each block's output, and the last of them before the final norm.

    A model whose last state has been through no separate norm returns that state again.
    """
    norms: list[tuple[Tensor, Tensor]] = []
    hooks = [
        module.register_forward_hook(lambda _, given, out: norms.append((given[0], out)))
        for name, module in network.named_modules()
        if type(module).__name__.endswith("Norm") and not any(map(str.isdigit, name.split(".")))
    ]
    caching = {"use_cache": False} if getattr(network.config, "use_cache", False) else {}
    try:
        with torch.inference_mode(not gradients):
            states = list(network(**inputs, **caching, output_hidden_states=True).hidden_states)
    finally:
        for hook in hooks:
            hook.remove()
    if len(states) != network.config.num_hidden_layers + 1:
        raise LitreviewError(
            f"The model returns {len(states)} states for {network.config.num_hidden_layers} layers."
        )
    before = (given for given, normed in norms if normed.data_ptr() == states[-1].data_ptr())
    return states, next(before, states[-1])


def _transposed_linear(module: Any, rows: Tensor) -> Tensor:
    return linear(rows, module.weight.T, module.bias)


def _tanh_gelu(values: Tensor) -> Tensor:
    if values.requires_grad or not values.is_cpu:
        return nn.functional.gelu(values, approximate="tanh")
    # (1 + tanh z) / 2 is the sigmoid of 2z, which a CPU computes in half the time.
    scale = 2 * math.sqrt(2 / math.pi)
    factor = torch.addcmul(values.new_tensor(scale), values, values, value=0.044715 * scale)
    return factor.mul_(values).sigmoid_().mul_(values)


def _with_head(body: Any) -> Any:
    """Give a twin a head. Its body is drawn first, so that it is the same with and without."""
    whole = hub().AutoModelForCausalLM.from_config(body.config, dtype=torch.float32)
    whole.base_model.load_state_dict(body.state_dict())
    return whole


def _config(model: ModelRef) -> Any:
    return hub().AutoConfig.from_pretrained(model.name, **model.options)


def _from_config(model: ModelRef) -> Any:
    return hub().AutoModel.from_config(_config(model), dtype=torch.float32, trust_remote_code=False)


def _is_encoder_decoder(whole: Any) -> bool:
    return bool(getattr(whole.config, "is_encoder_decoder", False))


def _side_of(whole: Any, model: ModelRef) -> Any:
    for name in MODALITIES[model.side].side_names:
        if (side := getattr(whole, name, None)) is not None:
            return side.get_encoder() if _is_encoder_decoder(side) else side
    if whole.main_input_name not in MODALITIES[model.side].input_names:
        raise LitreviewError(f"It takes {whole.main_input_name} and has no {model.side} side.")
    return whole.get_encoder() if _is_encoder_decoder(whole) else whole
