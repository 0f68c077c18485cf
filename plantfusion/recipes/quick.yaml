# The default's experts, wholly frozen: one pass over the photos, and then only a head learns.
base: default
otherwise: null
tune: false
experts:
  - name: convnext_tiny.fb_in22k
    taps: [stages.0, stages.1, stages.2.blocks.2, stages.2, stages.3]
  - name: vit_small_patch14_reg4_dinov2.lvd142m
    taps: [blocks.2, blocks.5, blocks.8, blocks.11]
views: 1
warm_up_epochs: 0
epochs: 12
batch_size: 32
head_lr: 2.0e-3
