# Advice by crop and disease. `checked` says whether a claim was read in its source or its abstract.
potato:
  early blight:
    aliases: [alternaria, alternaria solani]
    claims:
      - text: >-
          Well-fed plants suffer less. In field trials, nitrogen given at emergence or in several
          parts slowed the disease more than all of it before planting. It does not cure infected leaves.
        source: Abuley, Nielsen and Hansen 2019, doi:10.1002/ps.5236
        checked: true
      - text: Stressed and ageing plants fall ill first. Water evenly, and clear debris, where the fungus survives.
        source: ipm.ucanr.edu/PMG/GARDEN/VEGES/DISEASES/earlyblight.html
      - &potassium
        text: Adequate potassium may help plants to resist, but the evidence is mixed and it is no treatment.
        source: agriculturejournals.cz/web/pps.htm?type=article&id=79_2017-PPS
  late blight:
    aliases: [phytophthora, phytopthora, phytophthora infestans]
    claims:
      - text: >-
          It spreads in humid weather, from cull piles, volunteer plants and infected seed tubers.
          Remove those sources.
        source: University of Idaho, Cultural Controls for Potato Late Blight
        checked: true
      - text: Plant certified seed. Fungicides protect healthy leaves, and do not heal infected ones.
        source: ipm.ucanr.edu/agriculture/potato/Late-Blight
      - text: Keep nitrogen balanced, because both a shortage and an excess have made it worse.
        source: ars.usda.gov/research/publications/publication/?seqNo115=190723
      - *potassium
      - text: Phosphate fertiliser does not control it. It is not the fungicide phosphorous acid.
        source: edis.ifas.ufl.edu/hs254
  bacterial wilt:
    aliases: [ralstonia, ralstonia solanacearum]
    claims:
      - text: Plant certified seed tubers whole, rotate for several years, drain the field and clean your tools.
        source: apps.lucidcentral.org/pppw_v10/text/web_mini/entities/potato_bacterial_wilt_race_3_biovar_2_479.htm
  virus:
    aliases: [viruses, viral, mosaic, leafroll, pvy]
    claims:
      - text: Pull up infected plants early, and replant with certified seed of a resistant variety.
        source: ephytia.inra.fr/en/C/21052/Potato-Control
  cyst nematode:
    aliases: [nematode, nematodes]
    claims:
      - text: Leaves alone cannot confirm nematodes. Have the roots or the soil examined.
        source: plantwise.org/knowledgebank/datasheet/27034
      - text: If cyst nematodes are found, keep potatoes off that ground for five years or more.
        source: rhs.org.uk/advice/profile?pid=929
apple:
  alternaria blotch:
    aliases: [alternaria, alternaria leaf spot, alternaria leaf blotch]
    claims:
      - text: Shred fallen leaves and control red mites. A lack of magnesium can look the same.
        source: canr.msu.edu/ipm/diseases/alternaria_blotch
  marssonina blotch:
    aliases: [marssonina, marssonina leaf blotch]
    claims:
      - text: Wet summers favour it, and it can strip trees of their leaves early.
        source: pubs.ext.vt.edu/content/pubs_ext_vt_edu/en/SPES/spes-509/spes-509.html
sesame:
  leaf spot:
    aliases: [leaf spot disease, leaf spots]
    claims:
      - text: It travels with the seed. Sow clean seed, and destroy what is left of the crop.
        source: infonet-biovision.org/PlantHealth/MinorPests/leaf-spot
durian:
  sooty mould:
    aliases: [sooty mold]
    claims:
      - text: The mould lives on honeydew, so control the sap-feeding insects that leave it.
        source: ucanr.edu/blogs/UCIPMurbanpests/index.cfm?tagname=sooty%20mold
