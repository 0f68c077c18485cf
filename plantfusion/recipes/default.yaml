# Two well-pretrained experts, partly frozen, on a short schedule that suits a laptop.
experts:
  - {name: convnext_tiny.fb_in22k, frozen: 0.36}
  - {name: vit_small_patch14_reg4_dinov2.lvd142m, frozen: 0.5, lr_scale: 0.3}
epochs: 5
min_epoch_photos: 320
lr: 1.5e-4
head_lr: 1.0e-3
schedule: cosine
weight_decay: 0.05
label_smoothing: 0.1
expert_loss: 1.0
dropout: 0.1
augment: {zoom: 0.75, horizontal_flip: true, quarter_turns: true, brightness: 0.15}
