# The baseline that `default` must match: one ConvNeXt, its last two stages tuned on full-size photos.
base: finetune
model: single
experts: [{name: convnext_tiny.fb_in22k, frozen: 0.35}]
epochs: 5
resolutions: [1.0]
lr: 1.5e-4
layer_decay: 1.0
head_lr: 2.0e-3
