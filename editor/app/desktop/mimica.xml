<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mimica">
    <comment>Mimica project</comment>
    <comment xml:lang="es">Proyecto de Mimica</comment>
    <comment xml:lang="pt_BR">Projeto do Mimica</comment>
    <sub-class-of type="application/xml"/>
    <icon name="mimica"/>
    <glob pattern="*.mimica"/>
  </mime-type>
</mime-info>
