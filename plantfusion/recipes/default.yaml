# Two well-pretrained experts whose lower layers run once. A head learns first, and then their tops.
model: cached
otherwise: finetune
experts:
  - name: convnext_tiny.fb_in22k
    taps: [stages.0, stages.1, stages.2.blocks.2, stages.2, stages.3]
    frozen: 0.55
  - name: vit_small_patch14_reg4_dinov2.lvd142m
    taps: [blocks.2, blocks.5, blocks.8, blocks.11]
    frozen: 0.54
    lr_scale: 0.25
views: 2
warm_up_epochs: 10
epochs: 2
min_epoch_photos: 320
keep_shape: true
lr: 4.0e-4
layer_decay: 0.85
head_lr: 4.0e-4
router_lr: 1.0e-5 # a faster one comes to favour the expert that memorises the training photos
schedule: cosine
weight_decay: 0.05
label_smoothing: 0.1
expert_loss: 1.0
dropout: 0.3
augment:
  zoom: 0.8
  horizontal_flip: true
  quarter_turns: true
  brightness: 0.2
  contrast: 0.15
  saturation: 0.25
  colour_cast: 0.07
