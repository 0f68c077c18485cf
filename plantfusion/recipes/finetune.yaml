# Whole networks on fresh augmentations, mostly of small photos. The base for experts of your own.
experts:
  - {name: convnext_tiny.fb_in22k, frozen: 0.2}
  - {name: vit_small_patch14_reg4_dinov2.lvd142m, frozen: 0.2, lr_scale: 0.3}
epochs: 6
resolutions: [0.5, 0.5, 0.5, 0.5, 0.75, 1.0]
min_epoch_photos: 320
lr: 3.0e-4
layer_decay: 0.87
head_lr: 1.0e-3
router_lr: 1.0e-5 # a faster one comes to favour the expert that memorises the training photos
schedule: cosine
weight_decay: 0.05
label_smoothing: 0.1
expert_loss: 1.0
dropout: 0.1
keep_shape: true
augment: {zoom: 0.7, horizontal_flip: true, quarter_turns: true, brightness: 0.15}
